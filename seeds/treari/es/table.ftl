treari-table-caption = vuelta { $lap } · turno de { $player }

## The board

treari-table-kind = { $colour ->
        [grey] héroe
        [orange] milicia
        [blue] acción
       *[green] suceso
    }
treari-table-stunned = grogui
treari-table-empty = vacío
treari-table-out = fuera
treari-table-deck = mazo { $count }
treari-table-discards = descartes { $count }
treari-table-banner = { $player } ataca a { $rival }
treari-table-lethal = LETAL
treari-table-nobody-sent = Aún no ha salido ningún atacante.
treari-table-blocks = { $blocker } bloquea
treari-table-no-effect = Esta vez no afecta a nadie.
treari-table-term = { $source ->
        [militia] de milicias
        [weapons] de armas
        [shots] de balazos
       *[ability] de habilidad
    }

## Forecasts and results

treari-table-verdict-hit = vidas { $before } → { $after }
treari-table-verdict-combat = { $done ->
        [yes] { $count ->
                [one] muere
               *[other] mueren
            }
       *[no] { $count ->
                [one] moriría
               *[other] morirían
            }
    } { $losses }
treari-table-verdict-shielded = lo detiene un escudo
treari-table-verdict-called-off = ataque anulado
treari-table-verdict-destroyed = cae antes de llegar
treari-table-verdict-stunned = grogui: no llega
treari-table-verdict-no-target = ya no tiene objetivo
treari-table-a-militia = una milicia
treari-table-many = { $n } cartas
treari-table-sum-out = { $done ->
        [yes] ¡{ $rival } pierde su última vida y queda fuera!
       *[no] ¡{ $rival } quedaría fuera de la partida!
    }
treari-table-sum-lives = { $rival } { $done ->
        [yes] pierde
       *[no] perdería
    } { $lost ->
        [one] 1 vida
       *[other] { $lost } vidas
    }{ $done ->
        [yes] {" "}y se queda con { $left }.
       *[no] .
    }
treari-table-sum-dead = { $done ->
        [yes] { $count ->
                [one] Muere
               *[other] Mueren
            }
       *[no] { $count ->
                [one] Moriría
               *[other] Morirían
            }
    } { $losses }.
treari-table-sum-nothing = { $done ->
        [yes] El ataque se queda en nada.
       *[no] El ataque se quedaría en nada.
    }
treari-table-struck = { $stopped ->
        [yes] ¡{ $target } se libra de { $card }!
       *[no] ¡{ $card } alcanza a { $target }!
    }
treari-table-event = { $player } roba un suceso: ¡{ $card }! { $text }

## A turn

treari-table-turn = { $player }, juega tus cartas, ataca o termina el turno.
treari-table-go-on = { $player }, sigue siendo tu turno.
treari-table-see-hand = Ver mi mano
treari-table-no-cards = No tienes cartas.
treari-table-attack = Atacar
treari-table-attack-key = a
treari-table-end-turn = Terminar el turno
treari-table-end-turn-key = t
treari-table-end-turn-detail = { $may_attack ->
        [yes] Todavía podrías atacar.{" "}
       *[no] { $fielded ->
                [no] No has sacado ningún combatiente.{" "}
               *[yes] {""}
            }
    }Después juega { $next }.
treari-table-rival = ¿A quién atacas?
treari-table-at-most = Con todo a por sus vidas y sin respuesta: { $summary }
treari-table-stun = { $player }, ¿a quién aturde tu héroe?

## Cards

treari-table-no-target = Ahora no tienes sobre quién jugar esta carta.
treari-table-alone = Luchar sola
treari-table-by = { $amount } de fuerza
treari-table-play-militia = { $card }: ¿se une a un héroe o lucha sola?
treari-table-play-weapon = { $card }: ¿quién la lleva?
treari-table-play-bolt = { $card }: ¿a quién destruyes?
treari-table-play-punch = { $card }: ¿a quién aturdes?
treari-table-play-shot = { $card }: ¿das fuerza o la quitas?
treari-table-play-boost = { $card }: ¿a quién das fuerza?
treari-table-play-wound = { $card }: ¿a quién quitas fuerza?
treari-table-play-healing = { $card }: ¿a quién curas?
treari-table-play-shield = { $card }: ¿a qué atacante detienes?

## Attacking

treari-table-send = { $player }, { $more ->
        [yes] envía a alguien más o lanza el ataque.
       *[no] ¿a quién envías? (U deshace el ataque)
    }
treari-table-target = ¿A por qué va { $attacker }?
treari-table-lives = Sus vidas
treari-table-everyone = Todos a las vidas
treari-table-everyone-sure = ¿Envías a todos los que quedan a por las vidas de { $rival }?
treari-table-launch = Lanzar el ataque
treari-table-challenged = { $other } bloquea a { $attacker }. { $player }, ¿combates o lo anulas?
treari-table-fight = Combatir
treari-table-call-off = Anular

## Answering

treari-table-anyone = ¿Alguien responde? Pulsa tu número.
treari-table-threat = { $player } juega { $card } contra { $target }.
treari-table-nobody = Nadie
treari-table-waiting = Este ataque deja fuera a { $player }, que debe pulsar { $digit } y decidir.
treari-table-unanswered = Sin más respuestas: { $summary }
treari-table-respond = { $player }, { $again ->
        [yes] ¿algo más?
       *[no] ¿cómo respondes?
    }
treari-table-pass = { $done ->
        [yes] Nada más
       *[no] No respondo
    }
treari-table-back = Volver sin responder
treari-table-block = Bloquear a { $attacker }
treari-table-blocker = ¿Con quién bloqueas a { $attacker }?
