treari-table-caption = vuelta { $lap } · turno de { $player }

## The board

treari-table-kind = { $colour ->
        [grey] héroe
        [orange] milicia
        [blue] acción
       *[green] suceso
    }
treari-table-out = fuera
treari-table-no-effect = Esta vez no afecta a nadie.
treari-table-term = { $source ->
        [militia] de milicias
        [weapons] de armas
        [shots] este turno
       *[ability] de habilidad
    }

## Forecasts and results

treari-table-a-militia = una milicia de { $owner }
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
        [yes] El ataque a { $rival } se queda en nada.
       *[no] El ataque a { $rival } se quedaría en nada.
    }
treari-table-event = { $player } roba un suceso: ¡{ $card }!

## A turn

treari-table-turn = { $player }, juega tus cartas, ataca o termina el turno.
treari-table-go-on = { $player }, sigue siendo tu turno.
treari-table-see-hand = Ver mi mano
treari-table-no-cards = No tienes cartas.
treari-table-attack = Atacar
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

treari-table-target = { $player }, ¿a por qué va { $attacker }?
treari-table-lives = Vidas de { $rival }
treari-table-everyone = { $more ->
        [yes] El resto
       *[no] Todos
    } a las vidas de { $rival }
treari-table-launch = Lanzar el ataque
treari-table-challenged = { $other } bloquea a { $attacker } con { $blocker }. { $player },
    ¿combates o lo anulas?
treari-table-fight = Combatir
treari-table-call-off = Anular

## Answering

treari-table-anyone = { $shield ->
        [yes] ¿Alguien responde con un Escudo?
       *[no] ¿Alguien responde?
    } Pulsa tu número.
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
treari-table-everyone-key = x
treari-table-block-with = { $blocker } bloquea a { $attacker }
treari-table-hurry-note = No se te preguntaría más hasta tu turno, salvo que vayan a por ti. Después
    verás un resumen.
treari-table-only-target = A { $player }, solo si es el objetivo
treari-table-only-target-note = «Preguntadme solo si soy el objetivo»: cuando te atacan, o cuando
    una carta o un bloqueo va contra un combatiente tuyo. La mesa se lo muestra a todo el mundo.

## The table in words

treari-table-whose = { $card } de { $owner }
treari-table-more = Y { $count } cosas más, en el registro o en la mesa.
treari-table-now = este turno
treari-table-strength = Fuerza { $sum }.
treari-table-piles = mazo { $deck } · descartes { $discards }
treari-table-attacks = { $player } ataca a { $rival }.
treari-table-seat = { $player }: { $lives ->
        [0] fuera de la partida
       *[other] { $lives ->
                [one] 1 vida
               *[other] { $lives } vidas
            }, { $cards ->
                [one] 1 carta
               *[other] { $cards } cartas
            } en la mano
    }.
treari-table-combat = { $one } { $tie ->
        [yes] { $done ->
                [yes] empata con
               *[no] empataría con
            }
       *[no] { $done ->
                [yes] vence a
               *[no] vencería a
            }
    } { $other }.
treari-table-clash = { $card } { $result ->
        [hit] quitaría { $lives ->
                [one] 1 vida
               *[other] { $lives } vidas
            }
        [shielded] ha topado con un Escudo
        [called-off] ha anulado su ataque
        [destroyed] ha caído antes de llegar
        [stunned] está grogui y no llega
       *[no-target] ya no tiene objetivo
    }.
treari-table-rescue = { $players } { $count ->
        [one] da
       *[other] dan
    } la cara por { $rival }.
treari-table-refill = { $player }, robas { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }. Echa un vistazo y continúa para ocultar tu mano.
treari-table-aim = { $player }, ¿a quién { $what ->
        [stun] aturde
        [kill] mata
        [weaken] debilita
        [strengthen] refuerza
       *[other] elige
    } { $card }?

## What a move would do

treari-table-would-died = Moriría { $card } de { $seat }.
treari-table-would-militia-fell = Moriría una milicia en lugar de { $card } de { $seat }.
treari-table-would-militia-wrecked = { $card } de { $seat } perdería sus milicias.
treari-table-would-stunned = { $card } de { $seat } quedaría grogui.
treari-table-would-weakened = { $card } de { $seat } bajaría a { $strength }.
treari-table-would-strengthened = { $card } de { $seat } subiría a { $strength }.
treari-table-would-boosted = { $target } de { $owner } subiría a { $strength }.
treari-table-would-equipped = { $card } subiría a { $strength }.
treari-table-would-recruited = { $card } ganaría una milicia.
treari-table-would-summoned = { $card } volvería para luchar por { $seat }.
treari-table-would-defected = { $card } dejaría a { $seat } y se iría con { $to }.
treari-table-would-scouted = { $seat } robaría { $cards }.
treari-table-would-hurt = { $change ->
        [0] { $seat } conservaría su última vida.
       *[other] { $seat } bajaría a { $after }.
    }
treari-table-would-healed = { $change ->
        [0] { $seat } no ganaría nada: no cabe en sus dados.
       *[other] { $seat } pasaría de { $before } a { $after } vidas.
    }
treari-table-would-threat-shielded = Libraría de { $threat } a { $target } de { $owner }.
treari-table-would-attacker-shielded = Detendría a { $target } de { $owner }.
treari-table-everyone-hint = Envíalos a todos a por las vidas: o bloquean a cada uno, o les quita
    alguna.
treari-table-last-word = { $player }, ¿juegas alguna carta antes de que llegue tu ataque?

## Labels on the board, and Inspect

treari-table-robot = un robot
treari-table-lives-left = { $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    }
treari-table-cards = { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    }
treari-table-mark = { $mark ->
        [attacks] ataca
        [blocks] bloquea
        [target] defiende
        [dies] { $done ->
                [yes] muere
               *[no] moriría
            }
        [loses-militia] { $done ->
                [yes] pierde ■
               *[no] caería ■
            }
        [stunned] { $done ->
                [yes] grogui
               *[no] → zZ
            }
        [defects] { $done ->
                [yes] deserta
               *[no] se iría
            }
        [returns] vuelve
        [saved] { $done ->
                [yes] a salvo
               *[no] → a salvo
            }
       *[stopped] no llega
    }
treari-table-strength-as = { $role ->
        [attacker] Al atacar
        [target] Si le atacan
       *[blocker] Al bloquear
    }: { $sum }.
treari-table-fielded = { $count ->
        [0] Nadie en el campo.
       *[other] En el campo: { $combatants }.
    }
treari-table-discards = { $count ->
        [0] No hay descartes.
       *[other] Los últimos descartes: { $cards }.
    }
treari-table-pass-key = n
treari-table-see-hand-key = v
treari-table-attack-keys = adf
treari-table-attack-on = Atacar a { $rival }
treari-table-send-other = Enviar a { $attacker }…
treari-table-ahead = { $player }, tienes { $card } a punto. Sigue como si acertara: podrán pararlo
    cuando acabes.
treari-table-announce = Enseñar ya { $card }
treari-table-omen = { $player }, ¿qué suceso { $strikes ->
        [yes] sacude ahora el planeta?
       *[no] dejas en el aire?
    }
