treari-guide-welcome = This is Treari. The dice are your lives, and the last player with any left
    wins. You put superheroes on the field, in front of you, and send them at your rival. A hint
    will point at a good move: Enter takes it, and ← → show the others.
treari-guide-turn = Cards that fight are called combatants. On your turn you may field { $combatants_per_turn ->
        [one] one
       *[other] { $combatants_per_turn }
    }, play any other cards and, from your second turn on, attack once. Spend freely: after every turn, all hands refill to { $refill_to }.
treari-guide-attack = Now you can attack. Each combatant that you send goes for your rival's lives
    or for one of their combatants. Your rival may block it: put a combatant in its way. Attacking
    is not tiring, so yours can still block afterwards.
treari-guide-defend = You are under attack! Each attacker that reaches your lives takes
    { $lives_per_hit }. You can block one with a free combatant, and then those two fight: the
    weaker dies. A block costs no card, but see first who would die.
treari-guide-meddle = Anyone may answer an attack, even the attacker: a timely Shot turns a combat
    around. At a larger table, you can also defend somebody else.
treari-guide-shield = A Bolt, a Punch or a weakening Shot can be stopped by a Shield before it lands.
    A Shield also stops an attacker, so decide when you need it most.
treari-guide-combat = A combat adds everything up: the card's strength, its militia (■), its weapons
    (†), Shots and its ability. If the loser has a militia, the militia dies and the hero stays.
treari-guide-event = Green cards are events. They never reach a hand: they are shown, they happen to
    the whole planet, and another card is drawn. None takes a last life; only an attack does.
treari-guide-card-hero = Grey cards are heroes. The number is a hero's strength: when two fight, the
    stronger one lives. Under its name is its ability. Press I to read any card in full.
treari-guide-card-militia = Orange cards are militia: robots. Give one to a hero (■) and it adds
    strength, and dies in the hero's place if it is beaten. It can also fight alone, as your
    combatant for the turn.
treari-guide-card-weapon = A Weapon (†) makes one of your combatants stronger for as long as it
    lives. Like every blue card, it is an action: you may play as many as you like.
treari-guide-card-bolt = A Bolt destroys a rival's combatant, however strong, with its militia. Play
    it on your turn, or keep it for an attacker.
treari-guide-card-punch = A Punch stuns a combatant (zZ): it cannot attack or defend its player
    until its owner ends a turn.
treari-guide-card-shot = A Shot gives a combatant strength, or takes some, until the turn ends. It
    is best in the middle of an attack, to turn a close fight.
treari-guide-card-healing = A Healing gives lives back, but no die goes past 6, and a die that is
    gone never returns.
treari-guide-card-shield = A Shield waits in your hand. When an attacker or a harmful card comes at
    you, you will be asked, and it stops one.
treari-guide-send = An attacker that reaches the lives takes { $lives_per_hit }. One that meets a
    combatant fights it: the weaker dies, and both on a tie. The arrows show who goes where, and a
    red card would die.
treari-guide-stunned = zZ marks a stunned combatant: it cannot attack or block until its owner ends
    a turn.
treari-guide-aim = This hero's ability happens as it arrives, and you choose to whom.
treari-guide-recap = That is Treari: field a hero each turn, make it stronger, attack when the
    fights favour you, and keep a card to answer with. Next, try three or more players, where anyone
    can save anyone, or the house edition, where no two heroes are alike.

## For other rules than the standard ones

treari-guide-extra-field = With these rules the last player, who has waited longest, may field
    { $last_seat_fields } more than usual in their first turn.
treari-guide-waiting = With these rules a combatant that has just arrived (…) waits a turn before it
    attacks.
treari-guide-most-attackers = With these rules you may send no more than { $most_attackers } in one
    attack.
treari-guide-targets-player = With these rules you attack only the lives, and your rival chooses who
    blocks.
treari-guide-targets-field-first = With these rules the lives are open only once each unstunned
    defender has an attacker.
treari-guide-call-off = After this block you choose: let your attacker fight the blocker, or call it
    back unharmed.
treari-guide-when-turn = A hero marked “Turn” acts by itself at the start of each of its owner's
    turns, for as long as it lives.
treari-guide-when-dies = A hero marked “Dies” has a last word: its ability happens when it dies.
    Read it before you kill it.
treari-guide-when-wins = A hero marked “Wins” earns its owner something each time that it wins a
    combat.
treari-guide-one-die = With these rules, { $one_die_from } or more players get a single die each, so
    the match is short and every life counts.
