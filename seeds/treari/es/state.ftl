## Un asiento

treari-state-lives = { $lives ->
        [0] fuera
        [one] 1 vida
       *[other] { $lives } vidas
    }
treari-state-change = { $would ->
        [yes] { $gain ->
                [yes] ganaría { $n }
               *[no] perdería { $n }
            }
       *[no] { $gain ->
                [yes] gana { $n }
               *[no] pierde { $n }
            }
    }
treari-state-cards = { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    }
treari-state-fallen = elige sucesos

## Un combatiente. Las palabras valen igual para un héroe, una heroína y una milicia.

treari-state-stunned = grogui
treari-state-waiting = acaba de llegar
treari-state-came-back = ya volvió una vez
treari-state-militia = { $n ->
        [one] con milicia
       *[other] con { $n } milicias
    }
treari-state-weapons = { $n ->
        [one] con arma
       *[other] con { $n } armas
    }
treari-state-shots = { $amount } este turno
treari-state-attacks = { $blocked ->
        [yes] lucha con
       *[no] ataca a
    } { $goal }
treari-state-defends = { $blocks ->
        [yes] bloquea a
       *[no] le ataca
    } { $attacker }
treari-state-stopped = { $reason ->
        [shielded] topa con un Escudo
        [called-off] se retira
        [no-target] sin objetivo
       *[stunned] no llega
    }
treari-state-threatened = le lanzan { $card }
treari-state-acts = actúa
treari-state-wins = vence
treari-state-hits = golpea a { $seat }
treari-state-gone = ha muerto

## Lo que acaba de pasarle, o le pasaría

treari-state-mark = le afecta
treari-state-mark-died = { $would ->
        [yes] moriría
       *[no] muere
    }
treari-state-mark-militia-fell = { $would ->
        [yes] caería su milicia
       *[no] cae su milicia
    }
treari-state-mark-militia-wrecked = { $would ->
        [yes] perdería milicias
       *[no] pierde milicias
    }
treari-state-mark-stunned = { $would ->
        [yes] quedaría grogui
       *[no] grogui
    }
treari-state-mark-defected = { $would ->
        [yes] desertaría
       *[no] deja a { $seat }
    }
treari-state-mark-weakened = { $would ->
        [yes] bajaría a { $strength }
       *[no] pierde fuerza
    }
treari-state-mark-strengthened = { $would ->
        [yes] subiría a { $strength }
       *[no] gana fuerza
    }
treari-state-mark-boosted = { treari-state-mark-strengthened }
treari-state-mark-equipped = { treari-state-mark-strengthened }
treari-state-mark-recruited = gana una milicia
treari-state-mark-returned = vuelve a la mano
treari-state-mark-summoned = revive
treari-state-mark-threat-shielded = { $would ->
        [yes] se salvaría
       *[no] se salva
    }
treari-state-mark-attacker-shielded = { $would ->
        [yes] no llegaría
       *[no] no llega
    }
