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
    Combustible que { $fuel_optional ->
        [yes] da
       *[no] abre un combate y da
    } +{ $strength_bonus } en cada tirada hasta que tu rival también queme fuerza.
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

## Lo que puede tener además una técnica propia. Un «face» es el texto corto para la mesa.

mma-card-needs = Solo se puede jugar { $needs ->
        [distance] en la distancia
        [clinch] en el clinch
        [ground] en el suelo
        [guard] en la guardia
        [side-control] en los cien kilos
       *[mount] en la montada
    }{ $on_top ->
        [yes] , estando encima
       *[no] {""}
    }.
mma-card-needs-face = solo { $on_top ->
        [yes] desde
       *[no] en
    } { $needs ->
        [distance] distancia
        [clinch] clinch
        [ground] el suelo
        [guard] guardia
        [side-control] cien kilos
       *[mount] montada
    }
mma-card-when = { $when ->
        [scores] Si puntúa
        [stopped] Si te paran esta carta
        [wins] Si ganas el asalto con ella
       *[loses] Si pierdes el asalto con ella
    }, { $effect }.
mma-card-does-hurt = { $whom ->
        [you] sufres
       *[opponent] tu rival sufre
    } { $amount ->
        [one] una lesión
       *[other] { $amount } lesiones
    }
mma-card-does-heal = { $whom ->
        [you] te curas
       *[opponent] tu rival se cura
    } { $amount ->
        [one] una lesión
       *[other] { $amount } lesiones
    }
mma-card-does-draw = { $whom ->
        [you] robas
       *[opponent] tu rival roba
    } { $amount ->
        [one] una carta
       *[other] { $amount } cartas
    }, sin pasar del límite de mano
mma-card-does-strengthen = { $whom ->
        [you] sumas
       *[opponent] tu rival suma
    } { $amount } a la tirada { $when ->
        [scores] de este asalto
       *[other] del asalto siguiente
    }
mma-card-does-weaken = { $whom ->
        [you] restas
       *[opponent] tu rival resta
    } { $amount } a la tirada { $when ->
        [scores] de este asalto
       *[other] del asalto siguiente
    }
mma-card-does-finish = { $when ->
        [scores] ganar el asalto{ $amount ->
                [one] {""}
               *[other] {" "}por { $amount } o más
            } finaliza a tu rival
        [wins] { $amount ->
                [one] finalizas a tu rival
               *[other] un margen de { $amount } o más finaliza a tu rival
            }
       *[other] { $amount ->
                [one] te finalizan
               *[other] un margen de { $amount } o más te finaliza
            }
    }, igual que un KO
mma-card-ability-face = { $when ->
        [scores] si puntúa
        [stopped] si te la paran
        [wins] si ganas
       *[loses] si pierdes
    }: { $whom ->
        [you] { $what ->
                [hurt] te lesiona { $amount }
                [heal] te cura { $amount }
                [draw] robas { $amount }
                [strengthen] tirada +{ $amount }
                [weaken] tirada −{ $amount }
               *[finish] caes KO
            }
       *[opponent] { $what ->
                [hurt] lesiona { $amount }
                [heal] cura { $amount } al rival
                [draw] el rival roba { $amount }
                [strengthen] tirada rival +{ $amount }
                [weaken] tirada rival −{ $amount }
               *[finish] { $when ->
                        [scores] ganar es KO
                       *[other] KO
                    }
            }
    }{ $what ->
        [finish] { $amount ->
                [one] {""}
               *[other] {" "}con margen { $amount }
            }
       *[other] {""}
    }
