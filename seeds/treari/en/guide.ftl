treari-guide-welcome = This is Treari. The dice are your lives, and the last player with any left
    wins. Field superheroes and send them at your rival's die. The hints will point at a good move
    as you go.
treari-guide-turn = On your turn you may field { $combatants_per_turn ->
        [one] one combatant
       *[other] { $combatants_per_turn } combatants
    }, play any actions and attack once (nobody attacks in the first lap). Spend freely: after every
    turn, all hands refill to { $refill_to }.
treari-guide-colours = Grey cards (★) are heroes, and their number is their strength. Orange ones
    (■) are militia: robots that back a hero up and die in its place. Blue ones (») are actions. Move
    along them with ← → to read them.
treari-guide-attack = Now you can attack. Each combatant that you send goes for your rival's lives
    or for one of their combatants. Attacking is not tiring: it can still block on your rival's turn.
treari-guide-target = If it reaches the lives, it takes { $lives_per_hit }. If it goes for a
    combatant, the weaker one dies, and both on a tie. The middle of the table shows what would
    happen: ✗ marks whoever would die.
treari-guide-defend = You are under attack! You can block each attacker with a free combatant, which
    fights in the target's place, or play actions. A block costs no card, but see first who would
    die.
treari-guide-meddle = Anyone may answer an attack, even the attacker: a timely Shot turns a combat
    around. At a larger table, you can also defend somebody else.
treari-guide-shield = A Bolt, a Punch or a weakening Shot can be stopped by a Shield before it lands.
    A Shield also stops an attacker, so decide when you need it most.
treari-guide-combat = A combat adds everything up: the card's strength, its militia (■), its weapons
    (†), Shots and its ability. If the loser has a militia, the militia dies and the hero stays.
treari-guide-event = Green cards (✦) are events. They never reach a hand: they are shown, they touch
    the whole table, and another card is drawn. None takes a last life; only an attack does.
