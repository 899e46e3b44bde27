## La mesa

treari-table-caption = vuelta { $lap } · { $attack ->
        [yes] { $player } ataca a { $rival }
       *[no] turno de { $player }
    }
treari-table-whose = { $card } de { $owner }
treari-table-combatant = { $name }: fuerza { $strength }
treari-table-corner = fuerza { $corner }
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
treari-table-player = { $player }, { $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    }
treari-table-lead = { $level ->
        [yes] Empate a
       *[no] { $players } { $n ->
                [one] va
               *[other] van
            } en cabeza con
    } { $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    }.
treari-table-quiet = Solo si son el objetivo: { $players }.
treari-table-piles = Cartas en el mazo: { $deck }; descartadas: { $discards }.
treari-table-looms = Se cierne { $card } · { $does }
treari-table-attacks = { $player } ataca a { $rival }.
treari-table-threat = { $player } juega { $card } contra { $target }.
treari-table-call-it = { $n ->
        [one] { $player }: un { $digits } apuesta por { $attacker }; otro, por la defensa
       *[other] Pulsa tu número ({ $digits }) para apostar por { $attacker }
    }
treari-table-backs = { $player } apuesta por { $backed }.
treari-table-forecast = { $given ->
        [no-answer] Si nadie responde
        [all-out] Si todos van a las vidas y nadie responde
       *[move] Previsión
    }: { $result }.

## Un turno

treari-table-turn = { $player }, juega tus cartas{ $attack ->
        [yes] , ataca
       *[no] {""}
    } o termina el turno.
treari-table-go-on = { $player }, sigue siendo tu turno.
treari-table-see-hand = Ver mi mano
treari-table-end-turn = Terminar el turno
treari-table-end-turn-detail = { $may_attack ->
        [yes] Todavía podrías atacar.{" "}
       *[no] { $fielded ->
                [no] No has sacado ningún combatiente.{" "}
               *[yes] {""}
            }
    }{ $ends ->
        [yes] Así acaba la partida: gana quien tenga más vidas.
       *[no] Después juega { $next }.
    }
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
treari-table-omen = { $player }, estás fuera, pero eliges: ¿qué suceso { $strikes ->
        [yes] ocurre ahora?
       *[no] se cierne sobre el planeta?
    }
treari-table-play = { $card }: { $kind ->
        [militia] ¿se une a un héroe o lucha sola?
        [weapon] ¿quién la lleva?
        [bolt] ¿a quién destruyes?
        [punch] ¿a quién aturdes?
        [shot] ¿das fuerza o la quitas?
        [boost] ¿a quién das fuerza?
        [wound] ¿a quién quitas fuerza?
        [healing] ¿a quién curas?
        [shield] ¿a qué atacante detienes?
       *[other] ¿sobre quién juegas esta carta?
    }
treari-table-no-target = Ahora no tienes sobre quién jugar esta carta.
treari-table-alone = Luchar sola
treari-table-shot-at = { $amount } a { $name }
treari-table-shot-by = { $amount } a quien elijas

## Atacar

treari-table-attack = Atacar
treari-table-attack-on = Atacar a { $rival }
treari-table-rival = ¿A quién atacas?
treari-table-target = { $player }, ¿a qué ataca { $attacker }?
treari-table-lives = Vidas de { $rival }
treari-table-send-other = Enviar a { $attacker }
treari-table-everyone = { $more ->
        [yes] El resto
       *[no] Todos
    } a las vidas de { $rival }
treari-table-everyone-hint = Envíalos a todos a por las vidas: o bloquean a cada uno, o les quita
    alguna.
treari-table-launch = Lanzar el ataque
treari-table-challenged = { $other } bloquea a { $attacker } con { $blocker }. { $player },
    ¿combates o te retiras?
treari-table-fight = Combatir
treari-table-call-off = Retirarse

## Responder

treari-table-anyone = { $shield ->
        [yes] ¿Alguien responde con un Escudo?
       *[no] ¿Alguien responde?
    } Pulsa tu número.
treari-table-nobody = Nadie
treari-table-waiting = { $player } debe pulsar { $digit } y decidir.
treari-table-respond = { $player }, { $again ->
        [yes] ¿algo más?
       *[no] ¿cómo respondes?
    }
treari-table-last-word = { $player }, ¿juegas alguna carta antes de que llegue tu ataque?
treari-table-pass = { $done ->
        [yes] Nada más
       *[no] No respondo
    }
treari-table-back = Volver sin responder
treari-table-block = Bloquear a { $attacker }
treari-table-blocker = ¿Con quién bloqueas a { $attacker }?
treari-table-block-with = { $blocker } bloquea a { $attacker }
treari-table-hurry-note = No se te preguntaría más hasta tu turno, salvo que vayan a por ti. Después
    verás un resumen.
treari-table-only-target = A { $player }, solo si es el objetivo
treari-table-only-target-note = «Preguntadme solo si soy el objetivo»: cuando te atacan, o cuando
    una carta o un bloqueo va contra un combatiente tuyo. La mesa se lo muestra a todo el mundo.

## Examinar

treari-table-strength = { $role ->
        [attacker] Al atacar:
        [target] Si le atacan:
        [blocker] Al bloquear:
       *[none] Fuerza
    } { $sum }.
treari-table-now = Ahora: { $state }.
treari-table-fielded = { $count ->
        [0] Nadie en el campo.
       *[other] En el campo: { $combatants }.
    }
treari-table-dice = Los dados son las vidas, y el que llega a 0 ya no vuelve. ★ señala de quién es el turno.
treari-table-reshuffle = Cuando el mazo se acaba, los descartes se barajan y forman otro.
treari-table-discards = { $count ->
        [0] No hay descartes.
       *[other] Los últimos descartes: { $cards }.
    }
