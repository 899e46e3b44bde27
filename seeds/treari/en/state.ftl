## A seat

treari-state-lives = { $lives ->
        [0] out
        [one] 1 life
       *[other] { $lives } lives
    }
treari-state-change = { $would ->
        [yes] { $gain ->
                [yes] { $n } to gain
               *[no] { $n } at risk
            }
       *[no] { $gain ->
                [yes] gains { $n }
               *[no] loses { $n }
            }
    }
treari-state-cards = { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
treari-state-fallen = chooses events

## A combatant

treari-state-stunned = stunned
treari-state-waiting = just arrived
treari-state-came-back = already returned once
treari-state-militia = { $n ->
        [one] with militia
       *[other] with { $n } militia
    }
treari-state-weapons = { $n ->
        [one] with weapon
       *[other] with { $n } weapons
    }
treari-state-shots = { $amount } this turn
treari-state-attacks = { $blocked ->
        [yes] fights
       *[no] attacks
    } { $goal }
treari-state-defends = { $blocks ->
        [yes] blocks
       *[no] faces
    } { $attacker }
treari-state-stopped = { $reason ->
        [shielded] stopped by Shield
        [called-off] called off
        [no-target] no target left
       *[stunned] stays behind
    }
treari-state-threatened = { $card } incoming
treari-state-acts = acts
treari-state-wins = wins
treari-state-hits = hits { $seat }
treari-state-gone = dead

## What has just happened to it, or would

treari-state-mark = affected
treari-state-mark-died = { $would ->
        [yes] would die
       *[no] dies
    }
treari-state-mark-militia-fell = { $would ->
        [yes] risks a militia
       *[no] loses a militia
    }
treari-state-mark-militia-wrecked = { $would ->
        [yes] risks its militia
       *[no] loses its militia
    }
treari-state-mark-stunned = { $would ->
        [yes] would be stunned
       *[no] stunned
    }
treari-state-mark-defected = { $would ->
        [yes] would desert
       *[no] left { $seat }
    }
treari-state-mark-weakened = { $would ->
        [yes] would drop to { $strength }
       *[no] weakened
    }
treari-state-mark-strengthened = { $would ->
        [yes] would rise to { $strength }
       *[no] stronger
    }
treari-state-mark-boosted = { treari-state-mark-strengthened }
treari-state-mark-equipped = { treari-state-mark-strengthened }
treari-state-mark-recruited = gains a militia
treari-state-mark-returned = back to hand
treari-state-mark-summoned = revived
treari-state-mark-threat-shielded = { $would ->
        [yes] would be safe
       *[no] saved
    }
treari-state-mark-attacker-shielded = { $would ->
        [yes] would stop
       *[no] stopped
    }
