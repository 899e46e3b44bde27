duel-table-lap = vuelta { $lap }
duel-table-leads-bouts = va ganando { $leader }, { $most }–{ $next } en asaltos
duel-table-leads-parts = va ganando { $leader }, { $most } { $most ->
        [one] parte
       *[other] partes
    } a { $next }
duel-table-level-bouts = { $most }–{ $most } en asaltos
duel-table-level = { $who ->
        [all] empate a
        [named] van ganando { $leaders }, con
       *[counted] { $count } van ganando, con
    } { $most } { $most ->
        [one] parte
       *[other] partes
    }
duel-table-standing = Marcador: { $standing }.

# Las preguntas, cada una con el ejemplo de su casilla.
duel-table-ask-rival = { $player }, ¿a quién atacas?
duel-table-type-rival = escríbelo todo, como «atacar { $example } de { $rival }»
duel-table-ask-attack = { $player }, ¿dónde atacas a { $rival }?
duel-table-type-attack = escribe «atacar { $example }»
duel-table-ask-answer = { $player }, { $may ->
        [counter] { $winded ->
            [yes] estás sin aliento y no puedes defender.
           *[no] sin una vecina sana no puedes defender { $part }.
        } Contraataca a { $rival }.
        [defend] no tienes nada al alcance: defiende { $part }.
       *[both] ¿defiendes { $part } o contraatacas a { $rival }?
    }
duel-table-type-answer = escribe { $may ->
        [counter] «atacar { $example }»
        [defend] «defender»
       *[both] «defender» o «atacar { $example }»
    }
duel-table-ask-counter = { $player }, te contraatacan { $part }. ¿Defiendes o sigues?
duel-table-type-counter = escribe «defender» o «seguir»
duel-table-ask-extra = { $player }, tu turno extra: ataca sin respuesta{ $kind ->
        [none] .
        [heal] {" "}o cúrate una herida.
        [block] {" "}o bloquea el golpe.
       *[guard] {" "}o ponte una guardia.
    }
duel-table-type-extra = escribe la jugada, como «{ $verb ->
        [defend] defender
       *[attack] atacar
    } { $example }»
duel-table-ask-guard-where = { $player }, ¿qué parte te proteges?
duel-table-type-guard-where = escribe «defender { $example }»
duel-table-ask-heal-where = { $player }, ¿qué parte te curas?
duel-table-type-heal-where = escribe «defender { $example }»
duel-table-ask-roles = Quienes miran hacen los papeles de la cuenta. ¿Los repartimos así?
duel-table-ask-digit = { $player }, el { $second ->
        [yes] segundo
       *[no] primer
    } número, cifra a cifra: { $dots }
duel-table-ask-rest = { $player }, has dicho «{ $said }». { $rest }
duel-table-last-exchange = Este lance es el último: después gana quien vaya delante.
duel-table-type-roles = { $player } escribe su papel, o «paso»
duel-table-ask-alma-fria = { $player }, eres Alma fría: di dos números mayores que { $above }.{ $watched ->
        [yes] {" "}¡No mires, { $enigma } (Enigma)!
       *[no] {""}
    }
duel-table-type-alma-fria = escríbelos, { $mixed ->
        [yes] cada uno con una cifra par y otra impar,{" "}
       *[no] {""}
    }como «96 94»
duel-table-ask-enigma = { $player }, eres Enigma: di una operación sin ver los números.
duel-table-type-enigma = escribe «sumar» o su signo
duel-table-ask-resolo = { $player }, eres Resolo: trocea { $first } y { $second } para { $operation }.
duel-table-type-resolo = escribe trozos con todas las cifras{ $reorder ->
        [no] , en su orden
       *[yes] {""}
    }
duel-table-ask-by-hand = { $player }, Resolo a mano: trocea { $first } y { $second } para { $operation }. Si fallas, habla el azar.
duel-table-type-by-hand = escribe los trozos, y luego = y el resultado

# Los botones.
duel-table-attack = Atacar { $part }
duel-table-part = { $part }
duel-table-keypad = Con botones
duel-table-keypad-detail = Elige tus números cifra a cifra, sin escribir.
duel-table-keypad-next = Siguiente número
duel-table-keypad-say = Decirlos
duel-table-keypad-back = Volver
duel-table-block = Bloquear
duel-table-defend = Defender
duel-table-press-on = Seguir
duel-table-guard-menu = Guardia
duel-table-guard-menu-detail = Elige una parte tuya. Su guardia pararía un ataque, aunque ya esté en el aire.
duel-table-heal-menu = Curar
duel-table-heal-menu-detail = Elige una parte que tengas herida: volvería a estar sana.
duel-table-leave = Al azar
duel-table-parity = Que salga { $parity }
duel-table-vote = Votar { $parity }
duel-table-accept = Aceptar
duel-table-change = Cambiar { $role }
duel-table-all-chance = Todo al azar
duel-table-all-chance-detail = Nadie hace ningún papel hasta que los repartáis de nuevo desde la pausa.
duel-table-roles = Volver a repartir los papeles
duel-table-roles-note = Antes de la próxima cuenta. El papel que deis a alguien se queda con esa persona; los demás rotan.
duel-table-role-alma-fria = Elige en secreto los dos números.
duel-table-role-enigma = Elige la operación sin ver los números.
duel-table-role-resolo = { $sealed ->
        [yes] Trocea los números; luego, una moneda reparte par e impar.
       *[no] Trocea los números, y casi siempre decide de quién es el turno extra.
    }
duel-table-voter-alma-fria = Elige dos números en secreto. El primero es un voto: par o impar.
duel-table-voter-enigma = Elige la operación, que es un voto: + y ×, par; − y ÷, impar.
duel-table-voter-resolo = Trocea los números, y el resultado es el tercer voto.
duel-table-hint-roles = Acepta: los papeles van rotando, para que a todos les toquen los tres.
duel-table-hint-enigma = Pruébalo: una suma es fácil de seguir.
duel-table-hint-resolo = Pruébalo: toma estos trozos ya hechos, o escribe los tuyos.

# Resolo a mano.
duel-table-by-hand = Resolo a mano
duel-table-by-hand-note = La persona que hace de Resolo dice los trozos y el resultado, sin ayuda. Si falla, habla el azar.
duel-table-clock = Reloj de Resolo
duel-table-clock-note = Resolo calcula a mano y tiene { $seconds } segundos. Después, habla el azar.
duel-table-switched = { $on ->
        [yes] Activado.
       *[no] Desactivado.
    } { $note }
duel-table-would-work-out = { $terms } = ? El resultado se comprueba al pulsar Enter.
duel-table-result-missing = Di también el resultado: escribe = tras los trozos, y luego el número.
duel-table-no-ready-pieces = A mano no hay trozos hechos: escribe los tuyos, y el resultado.
duel-table-resolo-waits = Resolo calcula a mano, y habla en una línea aparte.
duel-table-slipped = Fallaste, { $player }: { $calculation }. Habla el azar.
duel-table-out-of-time = Se acabó el tiempo, { $player }. Habla el azar.
duel-table-hint-by-hand = A mano, la cuenta es solo tuya. Si se te resiste, déjala al azar.

# Lo que pasaría.
duel-table-if-it-lands = Un golpe en { $part } { $effect ->
        [absorbed] solo le quitaría la guardia a { $rival }.
       *[hit] { $left ->
            [0] mataría a { $rival }{ duel-table-and-win }
            [one] dejaría a { $rival } con una parte.
           *[other] dejaría a { $rival } con { $left } partes.
        }
    }
duel-table-and-win = { $ends ->
        [match] , y ganarías la partida.
        [bout] , y ganarías el asalto.
       *[nothing] .
    }
duel-table-and-lose = { $ends ->
        [match] {" "}y perderías la partida
        [bout] {" "}y perderías el asalto
       *[nothing] {""}
    }
duel-table-would-leave-answers = { $can_defend ->
        [yes] { $count ->
            [0] Solo podría defenderse.
           *[other] Dejarías al descubierto { $parts }.
        }
       *[no] { $count ->
            [0] No tiene respuesta: llegaría en el acto.
           *[other] No tiene defensa, pero dejarías al descubierto { $parts }.
        }
    }
duel-table-would-tire = No podrías defender el siguiente.
duel-table-would-block = Bloquearías el ataque contra { $part }.
duel-table-would-attack = Atacarías { $part } de { $rival }.
duel-table-would-guard = Te protegerías { $part }.
duel-table-would-heal = Te curarías { $part }.
duel-table-would-defend = Pararías el ataque contra { $part }, pero no golpearías.
duel-table-would-give-up = Salvarías { $part }, pero renunciarías a tu ataque.
duel-table-would-press-on = Tu ataque llegaría primero.
duel-table-would-end-exchange = El lance acabaría sin turno extra.
duel-table-would-let-through = { $effect ->
        [absorbed] Tu guardia pararía su ataque.
        [void] Su ataque llegaría tarde.
       *[hit] Su ataque seguiría en el aire.
    }
duel-table-would-risk-death = Morirías{ duel-table-and-lose }, salvo que ganes el turno extra y te salves con él.
duel-table-would-absorb = { $count ->
        [one] Una guardia frenaría un golpe.
       *[other] Las guardias frenarían { $count } golpes.
    }
duel-table-would-waste = Un golpe se perdería.
duel-table-would-die = Morirías{ duel-table-and-lose }.
duel-table-would-end = { $left ->
        [0] Matarías a { $rival }{ duel-table-and-win }
       *[other] Partes que quedarían: tú, { $own }; { $rival }, { $left }.
    }
duel-table-would-stand-aside = No tomarías ningún papel en este lance.
duel-table-would-leave = El azar hablaría por ti, sin tomar partido.
duel-table-would-whisper = Así vale. Queda oculto hasta que hable Enigma.
duel-table-would-operate = Resolo tendría que { $operation } sus trozos.
duel-table-would-reckon = { $calculation }, { $parity }{ $then ->
        [vote] .
        [coin] : una moneda diría para quién.
       *[turn] : el turno extra sería para { $gainer }.
    }
duel-table-would-whisper-ready = Números ya hechos, ocultos hasta que hable Enigma.
duel-table-would-vote = Un voto para { $sealed ->
        [yes] { $parity }.
       *[no] { $side }.
    }
duel-table-would-carry = La votación sería para { $sealed ->
        [yes] { $parity }
       *[no] { $side }
    }{ $upsets ->
        [0] .
       *[other] , salvo que salga { $upsets } o menos en el dado.
    }
duel-table-more-says = { $count ->
        [one] Sigue otra jugada.
       *[other] Siguen { $count } jugadas más.
    }

# La mesa, en palabras.
duel-table-has-left = { $count ->
        [one] Le queda una parte:
       *[other] Le quedan { $count } partes:
    } { $parts }.
duel-table-has-guards = Con guardia: { $parts }.
duel-table-is-out = { $conceded ->
        [yes] Se ha rendido.
       *[no] Murió a manos de { $killer }.
    }
duel-table-plays-on = Aún puede tomar un papel.
duel-table-is-winded = Sin aliento: no puede defender el próximo ataque.
duel-table-has-bouts = Asaltos ganados: { $won } de { $needed }.
duel-table-blow-in-air = En el aire: el ataque de { $seat } contra { $part } de { $target }.
duel-table-regrouped = Las cifras de { $first } y { $second } pasan a los trozos { $pieces }.
duel-table-chance = el azar
duel-table-undefended = { $winded ->
        [yes] { $player } sigue sin aliento por su última defensa.
       *[no] A { $player } no le queda ninguna parte vecina con la que defender { $part }.
    }
duel-table-lands = { $blow ->
        [opening] Primer ataque.
        [counter] Contraataque.
       *[extra] Ataque extra.
    } { $told }

# El tablero.
duel-table-tag-winded = sin aliento
duel-table-tag-bouts = asaltos: { $won } de { $needed }
duel-table-tag-strikes = { $effect ->
        [hit] ¡acierta!
        [absorbed] no pasa
       *[void] llega tarde
    }
duel-table-parts = { $count } { $count ->
        [one] parte
       *[other] partes
    }
duel-table-left = { $count ->
        [0] { $conceded ->
            [yes] se rindió
           *[no] sin vida
        }
        [one] queda 1 parte
       *[other] quedan { $count } partes
    }
duel-table-label = { $part }{ $state ->
        [hit] {" "}{ $which ->
            [head] herida
            [centre] herido
            [legs] heridas
           *[other] heridos
        }
        [struck] : ¡golpe!
        [aimed] {" "}en peligro
        [guarded] {" "}con guardia
        [saved] {" "}a salvo
        [healed] {" "}{ $which ->
            [head] curada
            [centre] curado
            [legs] curadas
           *[other] curados
        }
       *[whole] {""}
    }
duel-table-thought-title = ¿De quién es el turno extra?
duel-table-thought-sides = { $sealed ->
        [yes] Una moneda repartirá par e impar.
       *[no] Par: { $even }. Impar: { $odd }.
    }
duel-table-thought-role = { $role } ({ $player }): { $said }
duel-table-thought-chance-alma-fria = Números al azar: { $said }
duel-table-thought-chance-enigma = Operación al azar: { $said }
duel-table-thought-chance-resolo = Trozos al azar: { $said }
duel-table-thought-alma-fria = dirá dos números.
duel-table-thought-secret = dos números secretos.
duel-table-thought-enigma = dirá una operación.
duel-table-thought-resolo = troceará dos números y hará la cuenta.
duel-table-thought-numbers = { $first } y { $second }
duel-table-thought-vote = El { $voter } vota { $parity }.
duel-table-thought-sum = { $said ->
        [no] prueba { $calculation }.
       *[yes] { $calculation }.
    }
duel-table-thought-result = El resultado { $votes ->
        [yes] vota
       *[no] es
    } { $parity }.
duel-table-thought-outcome = { $votes ->
        [yes] Gana el { $parity }, que es de { $side }.
       *[no] { $sealed ->
            [yes] La moneda da el { $parity } a { $side }.
           *[no] El { $parity } es de { $side }.
        }
    }
duel-table-thought-die = Con { $faces } o menos, el dado invierte la votación. { $state ->
        [stands] Sale { $die }: se mantiene.
        [upset] Sale { $die }: ¡invertida!
       *[no] Ya rueda.
    }
duel-table-thought-gainer = Turno extra: { $gainer }
duel-table-tag-extra = turno extra
duel-table-part-of = { $player }: { $part }
duel-table-part-is = { $state ->
        [hit] Parte herida. No se puede volver a atacar.
        [guarded] Parte con guardia. La guardia para un ataque y desaparece.
       *[whole] Parte sana. Basta un golpe para herirla.
    }
duel-table-part-touches = Linda con: { $parts }.
duel-table-played-by = Lo hace { $holder }.
