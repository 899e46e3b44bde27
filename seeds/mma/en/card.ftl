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
    Fuel that opens a fight and gives +{ $strength_bonus } in each roll until your rival burns strength too.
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
