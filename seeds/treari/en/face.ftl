# What a card says on the table. Every word counts at 80 columns, and none may look like a key.

treari-face-plain = No ability
treari-face-text = Has a text that play ignores
treari-face-when = { $when ->
        [arrives] On arrival:{" "}
        [attacks] On attack:{" "}
        [blocks] On a block:{" "}
        [defends] On defence:{" "}
        [wins] On a win:{" "}
        [dies] On death:{" "}
        [turn] Each turn:{" "}
       *[drawn] {""}
    }{ $deeds }
treari-face-players = { $whom ->
        [you] you
        [opponent] the rival
        [chosen] a player
        [rivals] each rival
       *[everyone] everyone
    }
treari-face-whom = { $whom ->
        [self] itself
        [you] your side
        [opponent] its foe
        [rivals] all foes
        [everyone] all combatants
        [weakest] each side's weakest
        [strongest] each side's strongest
        [rivals-weakest] each rival's weakest
        [rivals-strongest] each rival's strongest
       *[chosen] { $helps ->
                [yes] an ally
               *[no] a foe
            }
    }
treari-face-does-draw = { $whom ->
        [you] draw
       *[other] { $players } draws
    } { $amount ->
        [one] 1 card
       *[other] { $amount } cards
    }
treari-face-does-heal = { $whom ->
        [you] gain
       *[other] { $players } gains
    } { $amount ->
        [one] 1 life
       *[other] { $amount } lives
    }
treari-face-does-hurt = { $whom ->
        [you] you lose
        [rivals] rivals lose
        [opponent] rival loses
       *[other] { $players } loses
    } { $amount ->
        [one] 1 life
       *[other] { $amount } lives
    }
treari-face-does-summon = { $whom ->
        [you] revives a hero
       *[other] { $players } revives a hero
    }
treari-face-does-strengthen = gives { $combatants } +{ $amount } that turn
treari-face-does-weaken = gives { $combatants } −{ $amount } that turn
treari-face-does-stun = stuns { $combatants }
treari-face-does-kill = kills { $combatants }
treari-face-does-recruit = { $whom ->
        [self] gains a militia
       *[other] gives { $combatants } a militia
    }
treari-face-does-scrap = { $whom ->
        [everyone] destroys all militia
        [rivals] destroys rival militia
       *[other] strips { $combatants } of militia
    }
treari-face-does-defect = { $combatants } { $whom ->
        [rivals] change sides
        [everyone] change sides
       *[other] changes sides
    }
treari-face-has-strengthen = { $whom ->
        [you] Your side has +{ $amount } in combat
       *[self] +{ $amount } { $when ->
                [attacks] when attacking
                [blocks] when blocking
                [defends] when defending
               *[always] in combat
            }
    }
treari-face-has-wins-ties = Wins ties
treari-face-has-heavy = Its hits take { $lives } lives
treari-face-has-elusive = Only a { $over } or more blocks it
treari-face-has-bolt-proof = Immune to Bolt
treari-face-has-steady = Cannot be stunned
treari-face-has-cannot-attack = Cannot attack
treari-face-has-cannot-block = Cannot block
treari-face-has-returns = Returns to hand on its first death
treari-face-has-matches = Matches its foe's strength
treari-face-militia = Gives a hero +{ $strength } and dies for it
treari-face-weapon = +{ $strength } strength for good
treari-face-shot = +{ $strength } or −{ $strength } strength this turn
treari-face-healing = A player gains { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }
treari-face-bolt = Destroys a foe
treari-face-shield = Stops an attacker or a harmful card
treari-face-punch = Stuns a combatant for a turn
