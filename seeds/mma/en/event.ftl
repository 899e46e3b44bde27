mma-event-specialised = { $seat } specialises in { $style }.
mma-event-turn-began = Lap { $lap }: it is { $seat }'s turn.
mma-event-drew = { $seat } draws { $count ->
        [one] a card
       *[other] { $count } cards
    } from the deck.
mma-event-received = { $seat } gets { $cards }.
mma-event-took-from-basket = { $seat } takes { $card } from the basket.
mma-event-reshuffled = The basket is shuffled into a new deck.
mma-event-discarded = { $seat } discards { $card }.
mma-event-healed = { $seat } sacrifices { $card }{ $has_physio ->
        [yes] , shows { $physio }
       *[no] {""}
    } and heals { $healed ->
        [one] an injury
       *[other] { $healed } injuries
    }.
mma-event-bulk-rolled = { $seat } uses bulk to shake off an injury, and rolls { $die } + { $bonus } against a neutral { $neutral }: { $healed ->
        [yes] enough, so it heals
       *[no] too low, so it stays
    }{ $card_lost ->
        [yes] , and a bulk card is spent
       *[no] {""}
    }.
mma-event-morale-traded = { $seat } trades { $cards_count } morale for { $gain } prestige.

mma-event-challenged = { $seat } challenges { $rival }.
mma-event-accepted = { $seat } accepts { $has_challenger ->
        [yes] { $challenger }'s challenge
       *[no] the fight
    }.
mma-event-refused = { $seat } refuses { $challenger }'s challenge. { $gain ->
        [0] Nobody scores.
       *[other] { $challenger } gains { $gain } prestige.
    }
mma-event-committed = { $seat } is ready for round { $round }.
mma-event-side = { $seat } { $fuel_count ->
        [0] burns nothing
       *[other] burns { $fuel }
    }{ $triad_count ->
        [0] , with no technique
       *[other] , and plays { $triad }
    }
mma-event-round-fought = Round { $round }. { $first }. { $second }. { $victory ->
        [defence] { $winner } stops { $loser }'s attack and wins the round.
        [harmless] { $winner } wins the round by { $high } to { $low }, without attacking.
       *[roll] { $winner } wins the round by { $high } to { $low }.
    }
mma-event-injured = { $seat } lost the round by { $margin }, and so suffers { $injuries ->
        [one] an injury.
       *[other] { $injuries } injuries.
    }
mma-event-technique-acted = { $when ->
        [scores] { $by }'s { $card } scored
        [stopped] { $by }'s { $card } was stopped
        [wins] { $by } won the round with { $card }
       *[loses] { $by } lost the round with { $card }
    }, so { $what ->
        [hurt] { $seat } suffers { $amount ->
                [one] an injury
               *[other] { $amount } injuries
            }
        [heal] { $seat } heals { $amount ->
                [one] an injury
               *[other] { $amount } injuries
            }
        [draw] { $seat } may draw { $amount }, up to the hand limit
        [strengthen] { $when ->
                [scores] { $seat }'s roll had +{ $amount }
               *[other] { $seat }'s next roll has +{ $amount }
            }
        [weaken] { $when ->
                [scores] { $seat }'s roll had −{ $amount }
               *[other] { $seat }'s next roll has −{ $amount }
            }
       *[finish] { $seat } is finished
    }.
mma-event-took = { $seat } takes { $card } from { $owner }.
mma-event-kept = { $seat } keeps { $cards }.
mma-event-forfeited = { $seat }'s { $card } goes to the basket.
mma-event-position-chosen = { $seat } { $position ->
        [distance] will fight at distance
        [clinch] goes into the clinch
        [guard] takes the fight to the ground, in guard
        [side-control] takes side control
       *[mount] takes the mount
    }.
mma-event-retired = { $seat } throws in the towel.
mma-event-exhausted = { $seat } has no fuel for another round.
mma-event-fight-ended = { $finish ->
        [draw] The fight is a draw, and nobody scores.
       *[other] { $winner } beats { $loser } { $finish ->
            [points] on points
            [ko] by KO
            [submission] by submission
            [doping] by disqualification
           *[retirement] by retirement
        }{ $gain ->
            [0] , but scores nothing
           *[other] {" "}and gains { $gain } prestige
        }.{ $loss ->
            [0] {""}
           *[other] {" "}{ $loser } loses { $loss }.
        }
    }
mma-event-fuel-returned = { $seat } gets back { $cards }.
mma-event-eliminated = { $cause ->
        [brutal] A brutal KO: { $seat } is out of the game.
       *[knockouts] One KO too many: { $seat } is out of the game.
    }

mma-event-doping-tested = { $seat } demands a doping test of { $rival }, who { $in_fight ->
        [yes] began the fight with
       *[no] holds
    } { $count ->
        [one] one card
       *[other] { $count } cards
    }: { $caught ->
        [yes] positive!
       *[no] clean.
    }{ $cost ->
        [0] {""}
       *[other] {" "}{ $seat } loses { $cost } prestige.
    }
mma-event-hand-shown = { $seat } must show their hand: { $cards }.
