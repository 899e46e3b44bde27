mma-card-attack = A { $style } { $kind } of power { $value }: +{ $home_zone_bonus } { $zone ->
        [distance] at distance
        [clinch] in the clinch
       *[ground] on the ground
    }, and +{ $speciality_bonus } if { $style } is your speciality.
mma-card-defence = Defence. It wins the round at once if it meets a { $stops }.{ $spent ->
        [yes] {" "}Then it is spent.
       *[no] {""}
    }
mma-card-escape =
    Escape. Held in your rival's position, you win the round at once if it meets an attack
    of power { $value } or less.{ $spent ->
        [yes] {" "}Then it is spent.
       *[no] {""}
    }
mma-card-stamina = Fuel. { $fuel_optional ->
        [yes] Burn more than your rival for +{ $double_fuel_bonus }
       *[no] It opens a fight or keeps you in one
    }. Sacrificed, it heals an injury.
mma-card-strength =
    Fuel that { $fuel_optional ->
        [yes] gives
       *[no] opens a fight and gives
    } +{ $strength_bonus } in each roll until your rival burns strength too.
    Sacrificed, it heals an injury.
mma-card-morale =
    { $fuel_optional ->
        [yes] Fuel
       *[no] Fuel, but { $morale_sustains ->
            [yes] it cannot open a fight
           *[no] only beside stamina or strength
        }
    }. Trade { $morale_per_trade } for { $trade_prestige } prestige,
    or sacrifice one to heal an injury.
mma-card-bulk =
    Roll to shake off an injury: +{ $bulk_rest_bonus } for each bulk card, or +{ $bulk_fight_bonus } in a fight.
    Sacrificed, it heals an injury.
mma-card-physio = While you hold it, each card that you sacrifice heals { $physio_heals ->
        [one] one injury
       *[other] { $physio_heals } injuries
    }.

## What an author's technique may have besides. A "face" is the short text for the table.

mma-card-needs = It can only be played { $needs ->
        [distance] at distance
        [clinch] in the clinch
        [ground] on the ground
        [guard] in guard
        [side-control] in side control
       *[mount] in the mount
    }{ $on_top ->
        [yes] , by whoever is on top
       *[no] {""}
    }.
mma-card-needs-face = only { $needs ->
        [distance] at distance
        [clinch] in clinch
        [ground] on the ground
        [guard] in guard
        [side-control] { $on_top ->
                [yes] from side control
               *[no] in side control
            }
       *[mount] { $on_top ->
                [yes] from mount
               *[no] in mount
            }
    }
mma-card-when = { $when ->
        [scores] If it scores
        [stopped] If it is stopped
        [wins] If you win the round with it
       *[loses] If you lose the round with it
    }, { $effect }.
mma-card-does-hurt = { $whom ->
        [you] you suffer
       *[opponent] your rival suffers
    } { $amount ->
        [one] an injury
       *[other] { $amount } injuries
    }
mma-card-does-heal = { $whom ->
        [you] you heal
       *[opponent] your rival heals
    } { $amount ->
        [one] an injury
       *[other] { $amount } injuries
    }
mma-card-does-draw = { $whom ->
        [you] you draw
       *[opponent] your rival draws
    } { $amount ->
        [one] a card
       *[other] { $amount } cards
    }, up to the hand limit
mma-card-does-strengthen = { $whom ->
        [you] you add
       *[opponent] your rival adds
    } { $amount } to { $when ->
        [scores] this round's roll
       *[other] the next round's roll
    }
mma-card-does-weaken = { $whom ->
        [you] you take
       *[opponent] your rival takes
    } { $amount } off { $when ->
        [scores] this round's roll
       *[other] the next round's roll
    }
mma-card-does-finish = { $when ->
        [scores] winning the round{ $amount ->
                [one] {""}
               *[other] {" "}by { $amount } or more
            } finishes your rival
        [wins] { $amount ->
                [one] you finish your rival
               *[other] a margin of { $amount } or more finishes your rival
            }
       *[other] { $amount ->
                [one] you are finished
               *[other] a margin of { $amount } or more finishes you
            }
    }, as a KO does
mma-card-ability-face = { $when ->
        [scores] if it scores
        [stopped] if stopped
        [wins] on a win
       *[loses] on a loss
    }: { $whom ->
        [you] { $what ->
                [hurt] hurts you { $amount }
                [heal] heal { $amount }
                [draw] draw { $amount }
                [strengthen] roll +{ $amount }
                [weaken] roll −{ $amount }
               *[finish] you are KO
            }
       *[opponent] { $what ->
                [hurt] injures { $amount }
                [heal] rival heals { $amount }
                [draw] rival draws { $amount }
                [strengthen] rival's roll +{ $amount }
                [weaken] rival's roll −{ $amount }
               *[finish] { $when ->
                        [scores] a win is a KO
                       *[other] KO
                    }
            }
    }{ $what ->
        [finish] { $amount ->
                [one] {""}
               *[other] {" "}at margin { $amount }
            }
       *[other] {""}
    }
