## Causas. Lo que sale de cada una va tras dos puntos.

treari-step-cause = { $trigger ->
        [played] { $cause }, de { $by }
        [drawn] Sigue { $cause }
       *[other] { $cause }, de { $by }, actúa { $trigger ->
                [arrives] al llegar
                [attacks] al atacar
                [blocks] al bloquear
                [defends] al defender
                [wins] al vencer
                [dies] al morir
                [turn] al empezar el turno
               *[other] por su habilidad
            }
    }
treari-step-event = { $fallen ->
        [yes] { $seat }, desde fuera, elige el suceso { $card }
       *[no] { $seat } roba el suceso { $card }
    }
treari-step-hits = { $by } golpea con { $who }
treari-step-combat = { $one } { $tie ->
        [yes] empata con
       *[no] { $level ->
                [yes] le gana el empate a
               *[no] vence a
            }
    } { $other }
treari-step-term = { $amount } { $source ->
        [militia] por milicia
        [weapons] por arma
        [shots] este turno
       *[ability] por habilidad
    }
treari-step-through = por la habilidad de { $cause }, { $what }

## Lo que sale de ellas, o saldría, para `n` jugadores o combatientes por igual

treari-step-many = { $n } combatientes
treari-step-itself = {""}
treari-step-more = y { $n } cosas más, marcadas en la mesa
treari-step-nothing = no afecta a nadie
treari-step-attack-fails = el ataque se queda en nada
treari-step-wins = { $player } gana la partida
treari-step-eliminated = { $who } pierde todas sus vidas y queda fuera
treari-step-hit = { $who } pierde { $change ->
        [one] 1 vida
       *[other] { $change } vidas
    }
treari-step-hurt = { $who } { $change ->
        [0] { $n ->
                [one] conserva
               *[other] conservan
            } su última vida, que solo quita un ataque
       *[other] { $n ->
                [one] pierde
               *[other] pierden
            } { $change ->
                [one] 1 vida
               *[other] { $change } vidas
            }
    }
treari-step-healed = { $who } { $change ->
        [0] { $n ->
                [one] no gana
               *[other] no ganan
            } nada, porque ningún dado pasa de 6
       *[other] { $n ->
                [one] gana
               *[other] ganan
            } { $change ->
                [one] 1 vida
               *[other] { $change } vidas
            }
    }
treari-step-scouted = { $who } { $n ->
        [one] roba
       *[other] roban
    } { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    }
treari-step-died = { $n ->
        [one] muere
       *[other] mueren
    } { $who }
treari-step-militia-fell = { $who } { $n ->
        [one] se salva, pero pierde
       *[other] se salvan, pero pierden
    } una milicia
treari-step-militia-wrecked = { $who } { $n ->
        [one] se queda
       *[other] se quedan
    } sin milicias
treari-step-stunned = { $who } { $n ->
        [one] queda grogui
       *[other] quedan groguis
    }
treari-step-weakened = { $who } { $n ->
        [one] baja
       *[other] bajan
    } a { $strength }
treari-step-strengthened = { $who } { $n ->
        [one] sube
       *[other] suben
    } a { $strength }
treari-step-boosted = { treari-step-strengthened }
treari-step-equipped = { treari-step-strengthened }
treari-step-recruited = { $who } { $n ->
        [one] gana
       *[other] ganan
    } una milicia
treari-step-returned = { $who } vuelve a la mano
treari-step-summoned = { $card } revive para { $seat }
treari-step-defected = { $who } { $n ->
        [one] se pasa
       *[other] se pasan
    } al bando de { $to }
treari-step-threat-shielded = { $who } se salva
treari-step-attacker-shielded = { $who } no llega
