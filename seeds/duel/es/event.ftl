duel-event-attacked = { $seat } ataca { $part } de { $target }.
duel-event-defended = { $seat } defiende { $part } y detiene { $has_attacker ->
        [no] el ataque.
       *[yes] el ataque de { $attacker }.
    }
duel-event-countered = { $seat } contraataca y va a por { $part } de { $target }.
duel-event-took-role = { $seat } hace de { $role }.
duel-event-left-to-chance = { $seat } deja { $role ->
        [alma-fria] los números
        [enigma] la operación
       *[resolo] los trozos
    } al azar.
duel-event-whispered = { $seat } elige dos números en secreto.
duel-event-posed = Alma fría ({ $has_alma_fria ->
        [no] el azar
       *[yes] { $alma_fria }
    }) dice { $first } y { $second }. Enigma ({ $has_enigma ->
        [no] el azar
       *[yes] { $enigma }
    }) dice { $operation }.
duel-event-sides-tossed = La moneda da el par a { $even }.
duel-event-reckoned = Resolo ({ $has_resolo ->
        [no] el azar
       *[yes] { $resolo }
    }) usa esas cifras: { $calculation }. { $by_vote ->
        [yes] Es un voto para el { $parity }.
       *[no] Es { $parity }, el bando de { $gainer }, que gana el turno extra.
    }
duel-event-attacked-again = { $seat } usa el turno extra para atacar { $part } de { $target }.
duel-event-guarded = { $seat } usa el turno extra para protegerse { $part }{ $has_spared ->
        [no] .
       *[yes] , y deja con vida a { $spared }.
    }
duel-event-landed = { $effect ->
        [absorbed] { $target } gasta su guardia en { $part } y detiene el ataque de { $seat }.
        [void] El ataque de { $seat } contra { $part } de { $target } llega tarde: { $whole ->
            [yes] { $seat } ya ha muerto.
           *[no] esa parte ya está herida.
        }
       *[hit] { $seat } alcanza a { $target } en { $part }{ $pierced ->
            [yes] {" "}pese a la guardia
           *[no] {""}
        }{ $left ->
            [0] , su última parte.
            [one] : le queda una parte.
           *[other] : le quedan { $left } partes.
        }
    }
duel-event-died = Con las cinco partes heridas, { $seat } muere a manos de { $killer }.
duel-event-counter-defended = { $seat } renuncia a su ataque para defender { $part } y detiene el contraataque de { $rival }.
duel-event-pressed-on = { $seat } sigue a por { $part } de { $target } y deja venir el contraataque.
duel-event-healed = { $seat } usa el turno extra para curarse { $part }.
duel-event-called-off = Se anula el lance de { $attacker } contra { $rival }: no llega ningún golpe.
duel-event-unanswered = { $seat } no puede defender { $part } ni contraatacar.
duel-event-voted = { $agreed ->
        [yes] El primer número y el signo votan { $parity }
       *[no] El resultado desempata a favor del { $parity }
    }, el bando de { $favourite }. El dado saca un { $die }, que { $upset ->
        [yes] invierte
       *[no] no invierte
    } la votación: turno extra para { $gainer }.
duel-event-bout-won = { $seat } gana el asalto{ $last ->
        [yes] {" "}y la partida, por { $wins } a { $losses }.
       *[no] {" "}y se pone { $wins } a { $losses }. Los dos cuerpos vuelven a estar enteros.
    }
