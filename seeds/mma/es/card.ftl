mma-card-attack = { $kind ->
        [strike] Golpe
        [takedown] Derribo
       *[submission] Sumisión
    } de { $style } de potencia { $value }: +{ $home_zone_bonus } { $zone ->
        [distance] en la distancia
        [clinch] en el clinch
       *[ground] en el suelo
    } y +{ $speciality_bonus } si es tu especialidad.
mma-card-defence = Defensa. Gana el asalto en el acto si se cruza con { $stops ->
        [strike] un golpe
        [takedown] un derribo
       *[submission] una sumisión
    }.{ $spent ->
        [yes] {" "}Luego se gasta.
       *[no] {""}
    }
mma-card-escape =
    Fuga. Si tu rival domina la posición, gana el asalto en el acto al cruzarse con un ataque
    de potencia { $value } o menos.{ $spent ->
        [yes] {" "}Luego se gasta.
       *[no] {""}
    }
mma-card-stamina = { $fuel_optional ->
        [yes] Combustible: +{ $double_fuel_bonus } si quemas más que tu rival
       *[no] Combustible para empezar un combate o seguir en él
    }. Si la sacrificas, cura una lesión.
mma-card-strength =
    Combustible que abre un combate y da +{ $strength_bonus } en cada tirada hasta que tu rival también queme fuerza.
    Si la sacrificas, cura una lesión.
mma-card-morale =
    { $fuel_optional ->
        [yes] Combustible
       *[no] Combustible que { $morale_sustains ->
            [yes] no abre un combate
           *[no] solo vale junto a pila o fuerza
        }
    }. Cambia { $morale_per_trade } por { $trade_prestige } de prestigio
    o sacrifica una para curar una lesión.
mma-card-bulk =
    Tira para quitarte una lesión: +{ $bulk_rest_bonus } por carta de corpulencia, o +{ $bulk_fight_bonus } en combate.
    Si la sacrificas, cura una lesión.
mma-card-physio = Mientras la tengas, cada carta que sacrifiques cura { $physio_heals ->
        [one] una lesión
       *[other] { $physio_heals } lesiones
    }.
