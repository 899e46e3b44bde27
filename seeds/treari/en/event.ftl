treari-event-turn-began = Lap { $lap }: { $seat }'s turn.
treari-event-drew = { $seat } draws { $card }.
treari-event-reshuffled = The discards are shuffled into a new deck of { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }.
treari-event-event-drawn = { $seat } draws an event: { $card }!
treari-event-deployed = { $seat } fields { $card }.
treari-event-summoned = { $card } returns from the discards to fight for { $seat }.
treari-event-defected = { $card } leaves { $seat } and joins { $to }.
treari-event-equipped = { $seat } gives { $gear } to { $card }, whose strength is now { $strength }.
treari-event-recruited = { $card } takes { $militia } from the discards.
treari-event-scouted = { $card } lets { $seat } draw { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }.
treari-event-stunned = { $seat }'s { $card } is stunned.
treari-event-weakened = { $seat }'s { $card } drops to strength { $strength }.
treari-event-died = { $seat }'s { $card } dies.
treari-event-militia-fell = { $militia } dies in place of { $seat }'s { $card }.
treari-event-militia-wrecked = { $seat }'s { $card } loses { $count ->
        [one] its militia
       *[other] { $count } militia
    }.
treari-event-hurt = { $change ->
        [0] { $card } cannot take { $seat }'s last life.
        [one] { $card } costs { $seat } a life: { $after } left.
       *[other] { $card } costs { $seat } { $change } lives: { $after } left.
    }
treari-event-healed = { $has_giver ->
        [no] { $card } heals { $seat }
       *[yes] { $own ->
                [yes] { $seat } plays { $card }
               *[no] { $giver } plays { $card } on { $seat }
            }
    }: { $change ->
        [0] no die has room for more
       *[other] from { $before } to { $after } lives
    }.
treari-event-struck = { $seat } plays { $card } against { $owner }'s { $target }.
treari-event-boosted = { $seat } plays { $card } to raise { $owner }'s { $target } to strength
    { $strength }.
treari-event-threat-shielded = { $seat } plays { $card } and saves { $target } from { $threat }.
treari-event-attacker-shielded = { $seat } plays { $card } and stops { $target }.
treari-event-declared = { $seat } attacks { $rival }.
treari-event-sent = { $card } goes for { $rival }'s { $has_target ->
        [no] lives
       *[yes] { $target }
    }.
treari-event-blocked = { $seat } { $third_player ->
        [yes] steps in and blocks
       *[no] blocks
    } { $attacker } with { $card }.
treari-event-pressed-on = { $seat } lets { $card } fight.
treari-event-called-off = { $seat } calls off { $card }'s attack.
treari-event-hit = { $card } takes { $change ->
        [one] a life
       *[other] { $change } lives
    } from { $seat }: { $after } left.
treari-event-fought = { $attacker } fights { $defender }: { $attack } against { $defence }.
treari-event-attack-ended = The attack comes to nothing.
treari-event-eliminated = { $by } puts { $seat } out of the match.
