# Lo que dice una carta en la mesa. A 80 columnas cada palabra cuenta, y ninguna debe parecer una tecla.

treari-face-plain = Sin habilidad
treari-face-text = Tiene un texto que no se aplica
treari-face-when = { $when ->
        [arrives] Al llegar:{" "}
        [attacks] Al atacar:{" "}
        [blocks] Al bloquear:{" "}
        [defends] Al defender:{" "}
        [wins] Al vencer:{" "}
        [dies] Al morir:{" "}
        [turn] Cada turno:{" "}
       *[drawn] {""}
    }{ $deeds }
treari-face-players = { $whom ->
        [you] tú
        [opponent] el rival
        [chosen] quien elijas
        [rivals] cada rival
       *[everyone] cada cual
    }
treari-face-whom = { $whom ->
        [self] a esta carta
        [you] a tu bando
        [opponent] a su enemigo
        [rivals] a todo enemigo
        [everyone] a todo combatiente
        [weakest] al más débil de cada bando
        [strongest] al más fuerte de cada bando
        [rivals-weakest] al más débil de cada rival
        [rivals-strongest] al más fuerte de cada rival
       *[chosen] { $helps ->
                [yes] a un aliado
               *[no] a un enemigo
            }
    }
treari-face-does-draw = { $whom ->
        [you] robas
       *[other] { $players } roba
    } { $amount ->
        [one] 1 carta
       *[other] { $amount } cartas
    }
treari-face-does-heal = { $whom ->
        [you] ganas
        [everyone] todos ganan
       *[other] { $players } gana
    } { $amount ->
        [one] 1 vida
       *[other] { $amount } vidas
    }
treari-face-does-hurt = { $whom ->
        [you] pierdes
        [everyone] todos pierden
       *[other] { $players } pierde
    } { $amount ->
        [one] 1 vida
       *[other] { $amount } vidas
    }
treari-face-does-summon = { $whom ->
        [you] revive a un héroe
       *[other] { $players } revive a un héroe
    }
treari-face-does-strengthen = +{ $amount } { $combatants } ese turno
treari-face-does-weaken = −{ $amount } { $combatants } ese turno
treari-face-does-stun = { $whom ->
        [self] se aturde
       *[other] aturde { $combatants }
    }
treari-face-does-kill = { $whom ->
        [self] muere
       *[other] mata { $combatants }
    }
treari-face-does-recruit = { $whom ->
        [self] gana una milicia
       *[other] da una milicia { $combatants }
    }
treari-face-does-scrap = { $whom ->
        [everyone] destruye todas las milicias
        [rivals] destruye las milicias rivales
       *[other] deja sin milicias { $combatants }
    }
treari-face-does-defect = { $whom ->
        [weakest] deserta el más débil de cada bando
        [rivals-weakest] deserta el más débil de cada rival
       *[other] hace desertar { $combatants }
    }
treari-face-has-strengthen = { $whom ->
        [you] Tu bando tiene +{ $amount } en combate
       *[self] +{ $amount } { $when ->
                [attacks] al atacar
                [blocks] al bloquear
                [defends] al defender
               *[always] en combate
            }
    }
treari-face-has-wins-ties = Gana los empates
treari-face-has-heavy = Su golpe quita { $lives } vidas
treari-face-has-elusive = Solo le bloquea un { $over } o más
treari-face-has-bolt-proof = Inmune al Rayo
treari-face-has-steady = No se aturde
treari-face-has-cannot-attack = No puede atacar
treari-face-has-cannot-block = No puede bloquear
treari-face-has-returns = La primera vez que muere, vuelve a la mano
treari-face-has-matches = Iguala la fuerza de su enemigo
treari-face-militia = Da +{ $strength } a un héroe y muere por él
treari-face-weapon = +{ $strength } de fuerza para siempre
treari-face-shot = +{ $strength } o −{ $strength } de fuerza este turno
treari-face-healing = Cura { $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    } a quien elijas
treari-face-bolt = Destruye a un enemigo
treari-face-shield = Para un atacante o una carta dañina
treari-face-punch = Aturde un turno a un combatiente
