## Abilities that happen at some moment

treari-card-no-ability = No ability.
treari-card-when = { $when ->
        [arrives] On arrival
        [attached] On receiving it
        [played] When you play it
        [attacks] When it attacks
        [blocks] When it blocks
        [defends] When it blocks or is attacked
        [wins] When it wins a combat
        [dies] When it dies
        [turn] At the start of your turn
       *[drawn] When you draw it
    }, { $effect }.
treari-card-players = { $whom ->
        [you] you
        [opponent] the opposing player
        [rivals] every rival
        [chosen] { $helps ->
                [yes] a player of your choice
               *[no] a rival of your choice
            }
       *[everyone] everyone
    }
treari-card-combatants = { $whom ->
        [self] itself
        [you] each of your combatants
        [opponent] the combatant that it faces
        [rivals] every rival combatant
        [everyone] every combatant
        [weakest] each player's weakest combatant
        [strongest] each player's strongest combatant
        [rivals-weakest] each rival's weakest combatant
        [rivals-strongest] each rival's strongest combatant
       *[chosen] { $helps ->
                [yes] a combatant of yours that you choose
               *[no] a rival combatant of your choice
            }
    }
treari-card-does-draw = { $players } { $whom ->
        [you] draw
       *[other] draws
    } { $amount ->
        [one] 1 card
       *[other] { $amount } cards
    }
treari-card-does-heal = { $players } { $whom ->
        [you] heal
       *[other] heals
    } { $amount ->
        [one] 1 life
       *[other] { $amount } lives
    }
treari-card-does-hurt = { $players } { $whom ->
        [you] lose
       *[other] loses
    } { $amount ->
        [one] 1 life
       *[other] { $amount } lives
    }, but never { $whom ->
        [you] your
       *[other] their
    } last
treari-card-does-summon = { $players } { $whom ->
        [you] field
       *[other] fields
    } the topmost hero in the discards, without its arrival ability
treari-card-does-strengthen = gives { $combatants } +{ $amount } strength until the turn ends
treari-card-does-weaken = gives { $combatants } −{ $amount } strength until the turn ends
treari-card-does-stun = stuns { $combatants }
treari-card-does-kill = kills { $combatants }, or a militia in its place
treari-card-does-recruit = { $whom ->
        [self] takes a militia from the discards, if there is one
       *[other] gives { $combatants }, if a hero, a militia from the discards
    }
treari-card-does-scrap = destroys the militia of { $combatants }; a lone militia falls too
treari-card-does-defect = sends { $combatants } over to the player after its owner, unless it is
    in an attack

## Abilities that simply hold

treari-card-has-strengthen = { $whom ->
        [you] Your combatants have
       *[self] Has
    } +{ $amount } strength { $when ->
        [attacks] when attacking
        [blocks] when blocking
        [defends] when blocking or attacked
       *[always] in combat
    }.
treari-card-has-wins-ties = Wins a tied combat, unless the other side wins ties too.
treari-card-has-heavy = Takes { $lives } lives, not { $usual }, when it gets through.
treari-card-has-elusive = Cannot be blocked by strength { $amount } or less.
treari-card-has-bolt-proof = Immune to Bolt.
treari-card-has-steady = Cannot be stunned.
treari-card-has-cannot-attack = Cannot attack.
treari-card-has-cannot-block = Cannot block.
treari-card-has-returns = The first time that it dies, it goes back to your hand.
treari-card-has-matches = In a combat, it has its opponent's strength in place of its printed one.

## The other cards

treari-card-militia = Attached to a hero, adds +{ $strength } and dies in its place. Alone, a
    combatant of strength { $strength }.
treari-card-weapon = On your turn, gives one of your combatants +{ $strength } for as long as it
    lives.
treari-card-weapon-lends = On your turn, goes on one of your combatants. While it lives, it has { $strength ->
        [0] {""}
       *[other] +{ $strength } and{" "}
    }the following: { $lent }
treari-card-shot = Gives a combatant +{ $strength } or −{ $strength } until the end of the turn. At
    0 it dies.
treari-card-healing = Heals any player { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }. No die goes past 6.
treari-card-bolt = Destroys a rival's combatant, militia and all.
treari-card-shield = Stops one attacker, a Bolt, a Punch or a Shot that takes strength.
treari-card-punch = Stuns a combatant, which cannot attack or block until its owner ends a turn.
treari-card-explosion = Everyone loses { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }, but never their last.
treari-card-truce = Everyone heals { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }.
treari-card-treason = Everyone's weakest combatant passes to the next player, with all that it
    carries.
treari-card-heroic-call = Everyone fields the topmost hero in the discards, without its arrival
    ability.
treari-card-magnetic-storm = All militia on the field are destroyed.
treari-card-meteor = Everyone's strongest combatant dies, or a militia in its place.
