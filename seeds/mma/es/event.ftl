mma-event-specialised = { $seat } se especializa en { $style }.
mma-event-turn-began = Vuelta { $lap }: le toca a { $seat }.
mma-event-drew = { $seat } roba { $count ->
        [one] una carta
       *[other] { $count } cartas
    } del mazo.
mma-event-received = { $seat } recibe { $cards }.
mma-event-took-from-basket = { $seat } coge { $card } del cesto.
mma-event-reshuffled = Se baraja el cesto para formar un mazo nuevo.
mma-event-discarded = { $seat } descarta { $card }.
mma-event-healed = { $seat } sacrifica { $card }{ $has_physio ->
        [yes] , enseña { $physio }
       *[no] {""}
    } y se cura { $healed ->
        [one] una lesión
       *[other] { $healed } lesiones
    }.
mma-event-bulk-rolled = { $seat } tira de corpulencia para curarse una lesión, y saca { $die } + { $bonus } contra un { $neutral } neutral: { $healed ->
        [yes] le basta
       *[no] no le basta
    }{ $card_lost ->
        [yes] , y gasta una corpulencia
       *[no] {""}
    }.
mma-event-morale-traded = { $seat } cambia { $cards_count } de moral por { $gain } de prestigio.

mma-event-challenged = { $seat } desafía a { $rival }.
mma-event-accepted = { $seat } acepta el { $has_challenger ->
        [yes] desafío de { $challenger }
       *[no] combate
    }.
mma-event-refused = { $seat } rechaza el desafío de { $challenger }. { $gain ->
        [0] Nadie puntúa.
       *[other] { $challenger } gana { $gain } de prestigio.
    }
mma-event-committed = { $seat } ya ha preparado el asalto { $round }.
mma-event-side = { $seat } { $fuel_count ->
        [0] no quema nada
       *[other] quema { $fuel }
    }{ $triad_count ->
        [0] , sin ninguna técnica
       *[other] , y juega { $triad }
    }
mma-event-round-fought = Asalto { $round }. { $first }. { $second }. { $victory ->
        [defence] { $winner } frena un ataque de { $loser } y gana el asalto.
        [harmless] { $winner } le gana el asalto a { $loser } por { $high } a { $low }, sin atacar.
       *[roll] { $winner } le gana el asalto a { $loser } por { $high } a { $low }.
    }
mma-event-injured = Por perder con un margen de { $margin }, { $seat } sufre { $injuries ->
        [one] una lesión.
       *[other] { $injuries } lesiones.
    }
mma-event-technique-acted = { $when ->
        [scores] { $by } ha puntuado con { $card }
        [stopped] A { $by } le han parado { $card }
        [wins] { $by } ha ganado el asalto con { $card }
       *[loses] { $by } ha perdido el asalto con { $card }
    }, así que { $what ->
        [hurt] { $seat } sufre { $amount ->
                [one] una lesión
               *[other] { $amount } lesiones
            }
        [heal] { $seat } se cura { $amount ->
                [one] una lesión
               *[other] { $amount } lesiones
            }
        [draw] { $seat } roba { $amount }, sin pasar del límite de mano
        [strengthen] { $when ->
                [scores] { $seat } ha sumado { $amount } a su tirada
               *[other] { $seat } sumará { $amount } a su próxima tirada
            }
        [weaken] { $when ->
                [scores] { $seat } ha restado { $amount } a su tirada
               *[other] { $seat } restará { $amount } a su próxima tirada
            }
       *[finish] el combate se acaba para { $seat }
    }.
mma-event-took = { $seat } le quita { $card } a { $owner }.
mma-event-kept = { $seat } conserva { $cards }.
mma-event-forfeited = { $seat } deja { $card } en el cesto.
mma-event-position-chosen = { $seat } { $position ->
        [distance] peleará en la distancia
        [clinch] entra al clinch
        [guard] lleva el combate al suelo, en guardia
        [side-control] pasa a los cien kilos
       *[mount] consigue la montada
    }.
mma-event-retired = { $seat } tira la toalla.
mma-event-exhausted = { $seat } no tiene combustible para otro asalto.
mma-event-fight-ended = { $finish ->
        [draw] Combate nulo: nadie puntúa.
       *[other] { $winner } vence a { $loser } { $finish ->
            [points] a los puntos
            [ko] por KO
            [submission] por sumisión
            [doping] por descalificación
           *[retirement] por retirada
        }{ $gain ->
            [0] , pero no puntúa
           *[other] {" "}y gana { $gain } de prestigio
        }.{ $loss ->
            [0] {""}
           *[other] {" "}{ $loser } pierde { $loss }.
        }
    }
mma-event-fuel-returned = { $seat } recupera { $cards }.
mma-event-eliminated = { $cause ->
        [brutal] Un KO brutal: { $seat } queda fuera de la partida.
       *[knockouts] Demasiados KO: { $seat } queda fuera de la partida.
    }

mma-event-doping-tested = { $seat } le pide un control antidopaje a { $rival }, que { $in_fight ->
        [yes] empezó el combate con
       *[no] tiene
    } { $count ->
        [one] una carta
       *[other] { $count } cartas
    }: { $caught ->
        [yes] ¡da positivo!
       *[no] da negativo.
    }{ $cost ->
        [0] {""}
       *[other] {" "}{ $seat } pierde { $cost } de prestigio.
    }
mma-event-hand-shown = { $seat } tiene que enseñar su mano: { $cards }.
