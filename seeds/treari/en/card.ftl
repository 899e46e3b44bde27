# A text whose key ends in "face" has at most 14 cells.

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
treari-card-when-face = { $when ->
        [arrives] Enter
        [attacks] Atk.
        [blocks] Block
        [defends] Def.
        [wins] Wins
        [dies] Dies
        [turn] Turn
       *[drawn] { $usual ->
                [yes] All
               *[no] Now
            }
    }: { $effect }{ $usual ->
        [yes] {""}
       *[no] …
    }
treari-card-slow-face = Enters stunned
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
treari-card-does-face = { $what ->
        [draw] draw { $amount }
        [heal] heal { $amount }
        [hurt] hurt { $amount }
        [summon] +hero
        [strengthen] +{ $amount } str
        [weaken] −{ $amount } str
        [stun] stun
        [kill] kill
        [recruit] +robot
        [scrap] −robot
       *[defect] defect
    }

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
treari-card-has-strengthen-face = { $whom ->
        [you] Your side +{ $amount }
       *[self] +{ $amount } { $when ->
                [attacks] attacking
                [blocks] blocking
                [defends] defending
               *[always] in combat
            }
    }
treari-card-has-wins-ties = Wins a tied combat, unless the other side wins ties too.
treari-card-has-wins-ties-face = Wins ties
treari-card-has-heavy = Takes { $lives } lives, not { $usual }, when it gets through.
treari-card-has-heavy-face = Takes { $lives } lives
treari-card-has-elusive = Cannot be blocked by strength { $amount } or less.
treari-card-has-elusive-face = Slips past { $amount }s
treari-card-has-bolt-proof = Immune to Bolt.
treari-card-has-bolt-proof-face = Immune to Bolt
treari-card-has-steady = Cannot be stunned.
treari-card-has-steady-face = Never stunned
treari-card-has-cannot-attack = Cannot attack.
treari-card-has-cannot-attack-face = Cannot attack
treari-card-has-cannot-block = Cannot block.
treari-card-has-cannot-block-face = Cannot block
treari-card-has-returns = The first time that it dies, it goes back to your hand.
treari-card-has-returns-face = Returns once
treari-card-has-matches = In a combat, it has its opponent's strength in place of its printed one.
treari-card-has-matches-face = Matches a foe

## The other cards

treari-card-militia = Attached to a hero, adds +{ $strength } and dies in its place. Alone, a
    combatant of strength { $strength }.
treari-card-militia-face = +{ $strength }, or alone
treari-card-weapon = On your turn, gives one of your combatants +{ $strength } for as long as it
    lives.
treari-card-weapon-lends = On your turn, goes on one of your combatants. While it lives, it has { $strength ->
        [0] {""}
       *[other] +{ $strength } and{" "}
    }the following: { $lent }
treari-card-weapon-face = +{ $strength } for good
treari-card-shot = Gives a combatant +{ $strength } or −{ $strength } until the end of the turn. At
    0 it dies.
treari-card-shot-face = +{ $strength }/−{ $strength } a turn
treari-card-healing = Heals any player { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }. No die goes past 6.
treari-card-healing-face = +{ $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }
treari-card-bolt = Destroys a rival's combatant, militia and all.
treari-card-bolt-face = Destroys a foe
treari-card-shield = Stops one attacker, a Bolt, a Punch or a Shot that takes strength.
treari-card-shield-face = Stops a blow
treari-card-punch = Stuns a combatant, which cannot attack or block until its owner ends a turn.
treari-card-punch-face = Stuns a turn
treari-card-explosion = Everyone loses { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }, but never their last.
treari-card-explosion-face = All lose { $lives }
treari-card-truce = Everyone heals { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }.
treari-card-truce-face = All heal { $lives }
treari-card-treason = Everyone's weakest combatant passes to the next player, with all that it
    carries.
treari-card-treason-face = Weakest defect
treari-card-heroic-call = Everyone fields the topmost hero in the discards, without its arrival
    ability.
treari-card-heroic-call-face = Heroes return
treari-card-magnetic-storm = All militia on the field are destroyed.
treari-card-magnetic-storm-face = Militia fall
treari-card-meteor = Everyone's strongest combatant dies, or a militia in its place.
treari-card-meteor-face = Strongest die
