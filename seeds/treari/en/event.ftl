treari-event-turn-began = Lap { $lap }: { $seat }'s turn.
treari-event-drew = { $seat } draws { $card }.
treari-event-reshuffled = The discards are shuffled into a new deck of { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }.
treari-event-event-drawn = { $seat } draws an event: { $card }!
treari-event-deployed = { $seat } fields { $card }.
treari-event-summoned = { $has_cause ->
        [no] { $card } returns
       *[yes] { $cause } brings { $card } back
    } from the discards to fight for { $seat }.
treari-event-defected = { $has_cause ->
        [no] { $card } leaves { $seat } and joins { $to }.
       *[yes] { $cause } makes { $card } leave { $seat } and join { $to }.
    }
treari-event-equipped = { $seat } gives { $gear } to { $card }, whose strength is now { $strength }.
treari-event-recruited = { $seat }'s { $card } takes { $militia } from the discards.
treari-event-scouted = { $card } lets { $seat } draw { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }.
treari-event-stunned = { $has_cause ->
        [no] { $seat }'s { $card } is stunned.
       *[yes] { $has_by ->
                [no] { $cause } stuns { $seat }'s { $card }.
               *[yes] { $by }'s { $cause } stuns { $itself ->
                        [yes] itself
                       *[no] { $seat }'s { $card }
                    }.
            }
    }
treari-event-weakened = { $has_cause ->
        [no] { $seat }'s { $card } drops to strength { $strength }.
       *[yes] { $has_by ->
                [no] { $cause } lowers { $seat }'s { $card } to { $strength }.
               *[yes] { $by }'s { $cause } lowers { $seat }'s { $card } to { $strength }.
            }
    }
treari-event-died = { $has_cause ->
        [no] { $seat }'s { $card } dies.
       *[yes] { $has_by ->
                [no] { $cause } kills { $seat }'s { $card }.
               *[yes] { $by }'s { $cause } kills { $seat }'s { $card }.
            }
    }
treari-event-militia-fell = { $militia } { $has_cause ->
        [no] dies
       *[yes] falls to { $cause }
    } in place of { $seat }'s { $card }.
treari-event-militia-wrecked = { $seat }'s { $card } loses { $count ->
        [one] its militia
       *[other] { $count } militia
    }{ $has_cause ->
        [no] .
       *[yes] {" "}to { $cause }.
    }
treari-event-hurt = { $has_by ->
        [yes] { $by }'s { $card }
       *[no] { $card }
    } { $change ->
        [0] cannot take { $seat }'s last life.
        [one] costs { $seat } a life: { $after } left.
       *[other] costs { $seat } { $change } lives: { $after } left.
    }
treari-event-healed = { $has_giver ->
        [no] { $card } heals { $seat }
       *[yes] { $own ->
                [yes] { $seat } plays { $card }
               *[no] { $giver } plays { $card } on { $seat }
            }
    }: { $change ->
        [0] no die has room for more{ $has_giver ->
                [yes] , but it makes way for another card
               *[no] {""}
            }
       *[other] from { $before } to { $after } lives
    }.
treari-event-struck = { $seat } plays { $card } { $withdraws ->
        [yes] on their own { $target }, to take it out of the combat
       *[no] against { $owner }'s { $target }
    }.
treari-event-boosted = { $seat } plays { $card } to raise { $owner }'s { $target } to strength
    { $strength }.
treari-event-threat-shielded = { $seat } plays { $card } and saves { $own ->
        [yes] { $target }
       *[no] { $owner }'s { $target }
    } from { $has_by ->
        [yes] { $by }'s { $threat }
       *[no] { $threat }
    }.
treari-event-attacker-shielded = { $seat } plays { $card } and { $own ->
        [yes] pulls { $target } out of the attack unharmed
       *[no] { $rescue ->
                [yes] saves { $rival } from
               *[no] stops
            } { $owner }'s { $target }
    }.
treari-event-declared = { $seat } attacks { $rival }.
treari-event-sent = { $seat } sends { $card } at { $rival }'s { $has_target ->
        [no] lives
       *[yes] { $target }
    }.
treari-event-blocked = { $seat } { $third_player ->
        [yes] { $has_rival ->
                [yes] steps in for { $rival } and blocks
               *[no] steps in and blocks
            }
       *[no] blocks
    } { $attacker } with { $card }.
treari-event-pressed-on = { $seat } lets { $card } fight.
treari-event-called-off = { $seat } calls off { $card }'s attack.
treari-event-hit = { $has_by ->
        [yes] { $by }'s { $card }
       *[no] { $card }
    } takes { $change ->
        [one] a life
       *[other] { $change } lives
    } from { $seat }: { $after } left.
treari-event-fought = { $has_seat ->
        [yes] { $seat }'s { $attacker } fights { $owner }'s { $defender }
       *[no] { $attacker } fights { $defender }
    }: { $attack } against { $defence }.
treari-event-attack-ended = { $seat }'s attack on { $rival } comes to nothing.
treari-event-eliminated = { $by } puts { $seat } out of the match.
treari-event-strengthened = { $cause } raises { $seat }'s { $card } to strength { $strength }.
treari-event-withdrew = { $seat }'s cards go to the discards.
treari-event-events-skipped = { $count ->
        [one] One more event happens
       *[other] { $count } more events happen
    }, and the lives come to { $lives }.
treari-event-omens-rose = Two omens rise before the fallen { $seat }: { $cards }.
treari-event-omen-chosen = { $strikes ->
        [yes] { $seat } brings { $card } down on the planet!
       *[no] { $seat } leaves { $card } looming, for the next of the fallen to keep or change.
    }
treari-event-played = { $seat } plays { $card }.
treari-event-returned = { $card } cheats death this once, and goes back to { $seat }'s hand.
