## Causes. What comes of each follows after a colon.

treari-step-cause = { $trigger ->
        [played] { $by }'s { $cause }
        [drawn] { $cause } goes on
       *[other] { $by }'s { $cause } acts { $trigger ->
                [arrives] on arrival
                [attacks] as it attacks
                [blocks] as it blocks
                [defends] as it defends
                [wins] on winning
                [dies] as it dies
                [turn] as the turn begins
               *[other] by its ability
            }
    }
treari-step-event = { $fallen ->
        [yes] { $seat }, who is out, picks the event { $card }
       *[no] { $seat } draws the event { $card }
    }
treari-step-hits = { $by } gets through with { $who }
treari-step-combat = { $one } { $tie ->
        [yes] ties with
       *[no] { $level ->
                [yes] wins its tie with
               *[no] beats
            }
    } { $other }
treari-step-term = { $amount } { $source ->
        [militia] militia
        [weapons] weapon
        [shots] this turn
       *[ability] ability
    }
treari-step-through = by { $cause }'s ability, { $what }

## What comes of them, or would, for `n` players or combatants alike

treari-step-many = { $n } combatants
treari-step-itself = it
treari-step-more = and { $n } more things, marked on the table
treari-step-nothing = it touches nobody
treari-step-attack-fails = the attack comes to nothing
treari-step-wins = { $player } wins the match
treari-step-eliminated = { $who } loses every life and is out
treari-step-hit = { $who } loses { $change ->
        [one] 1 life
       *[other] { $change } lives
    }
treari-step-hurt = { $who } { $change ->
        [0] { $n ->
                [one] keeps
               *[other] keep
            } the last life, which only an attack takes
       *[other] { $n ->
                [one] loses
               *[other] lose
            } { $change ->
                [one] 1 life
               *[other] { $change } lives
            }
    }
treari-step-healed = { $who } { $change ->
        [0] { $n ->
                [one] gains
               *[other] gain
            } nothing, as no die goes past 6
       *[other] { $n ->
                [one] gains
               *[other] gain
            } { $change ->
                [one] 1 life
               *[other] { $change } lives
            }
    }
treari-step-scouted = { $who } { $n ->
        [one] draws
       *[other] draw
    } { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
treari-step-died = { $who } { $n ->
        [one] dies
       *[other] die
    }
treari-step-militia-fell = { $who } { $n ->
        [one] survives but loses
       *[other] survive but lose
    } a militia
treari-step-militia-wrecked = { $who } { $n ->
        [one] loses its
       *[other] lose their
    } militia
treari-step-stunned = { $who } { $n ->
        [one] is
       *[other] are
    } stunned
treari-step-weakened = { $who } { $n ->
        [one] drops
       *[other] drop
    } to { $strength }
treari-step-strengthened = { $who } { $n ->
        [one] rises
       *[other] rise
    } to { $strength }
treari-step-boosted = { treari-step-strengthened }
treari-step-equipped = { treari-step-strengthened }
treari-step-recruited = { $who } { $n ->
        [one] gains
       *[other] gain
    } a militia
treari-step-returned = { $who } goes back to the hand
treari-step-summoned = { $card } is revived for { $seat }
treari-step-defected = { $who } { $n ->
        [one] goes
       *[other] go
    } over to { $to }
treari-step-threat-shielded = { $who } is saved
treari-step-attacker-shielded = { $who } is stopped
