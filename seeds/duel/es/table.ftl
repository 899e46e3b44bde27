duel-table-lap = vuelta { $lap }
duel-table-exchange = vuelta { $lap } · { $attacker } ataca a { $rival }

# Las preguntas, cada una con el ejemplo de su casilla.
duel-table-ask-attack = { $player }, ¿dónde atacas a { $rival }?{ $others ->
        [yes] {" "}También puedes cambiar de rival.
       *[no] {""}
    }
duel-table-type-attack = elige con ←→ (↑↓ saltan dos) o escribe «atacar { $example }»
duel-table-ask-answer = { $player }, te atacan { $part }. ¿Defiendes o contraatacas (»)?
duel-table-type-answer = elige con las flechas o escribe «defender» o «atacar { $example }»
duel-table-ask-extra = { $player }, ataca sin respuesta (») o ponte una guardia (◆).
duel-table-type-extra = elige con las flechas o escribe la jugada, como «atacar { $example }»
duel-table-ask-roles = ¿Quién hace la cuenta? Enter acepta; ↑↓ pasan el papel a otra persona.
duel-table-type-roles = o { $player } escribe su papel, o «paso»
duel-table-ask-own-role = { $player }, ¿qué papel quieres en este lance?
duel-table-type-own-role = o escribe tu papel, o «paso»
duel-table-ask-alma-fria = { $player }, eres Alma fría: di dos números mayores que { $above }.{ $watched ->
        [yes] {" "}¡No mires, { $enigma } (Enigma)!
       *[no] {""}
    }
duel-table-type-alma-fria = escríbelos, como «111 95», o elige con las flechas
duel-table-ask-enigma = { $player }, eres Enigma: di una operación sin ver los números.
duel-table-type-enigma = o escribe «sumar», o su signo
duel-table-ask-resolo = { $player }, eres Resolo: trocea { $first } y { $second } para { $operation }.
duel-table-type-resolo = escribe trozos con todas las cifras, o elige con las flechas

# Los botones.
duel-table-attack = » { $part }
duel-table-guard = ◆ { $part }
duel-table-defend = Defender { $part }
duel-table-leave = Al azar
duel-table-parity = Que salga { $parity }
duel-table-stand-aside = Paso
duel-table-all-chance = Todo al azar
duel-table-one-by-one = Por turno
duel-table-recast = Papeles

# Lo que pasaría.
duel-table-turn-on = Ir a por { $rival }, a quien { $left ->
        [one] le queda una parte.
       *[other] le quedan { $left } partes.
    }
duel-table-would-attack = Atacas { $part } de { $rival }.
duel-table-would-guard = Te proteges { $part }.
duel-table-would-defend = Defiendes { $part }: paras el ataque, pero no golpeas.
duel-table-if-it-lands = Si llega, { $effect ->
        [absorbed] solo le quitas la guardia.
       *[hit] { $left ->
            [0] muere.
            [one] le queda una parte.
           *[other] le quedan { $left } partes.
        }
    }
duel-table-would-let-through = { $guarded ->
        [yes] Tu guardia parará su ataque.
       *[no] Su ataque sigue en el aire.
    }
duel-table-would-risk-death = { $attack } Morirás antes, salvo que ganes el turno extra y te protejas.
duel-table-would-absorb = { $count ->
        [one] Una guardia frena un golpe.
       *[other] Las guardias frenan { $count } golpes.
    }
duel-table-would-die = Mueres en este lance.
duel-table-would-end = { $theirs ->
        [0] { $rival } muere.
       *[other] Acabas con { $own ->
            [one] una parte
           *[other] { $own } partes
        }; { $rival }, con { $theirs }.
    }
duel-table-role-alma-fria = Alma fría elige en secreto los dos números.
duel-table-role-enigma = Enigma elige la operación sin ver los números.
duel-table-role-resolo = { $sealed ->
        [yes] Resolo trocea los números; luego, una moneda reparte par e impar.
       *[no] Resolo trocea los números, y casi siempre decide de quién es el turno extra.
    }
duel-table-all-chance-detail = Nadie toma papel hasta que alguien muera o pidáis «Papeles».
duel-table-one-by-one-detail = { $player } elige por su cuenta, y solo para este lance.
duel-table-recast-detail = Volver a repartir los papeles antes de la próxima cuenta.
duel-table-recast-noted = Se repartirán los papeles.
duel-table-would-stand-aside = No tomas ningún papel en este lance.
duel-table-would-leave = El azar habla por ti, sin tomar partido.
duel-table-would-whisper = Dices { $first } y { $second }. Quedan ocultos hasta que hable Enigma.
duel-table-would-operate = Resolo tendrá que { $operation } sus trozos.
duel-table-would-reckon = { $calculation }. Es { $parity }: { $sealed ->
        [yes] la moneda dirá para quién.
       *[no] turno extra para { $gainer }.
    }

# El tablero. Los estados de una parte caben en ocho letras, o en siete si llevan signo.
duel-table-wounded = herida
duel-table-guarded = guardia
duel-table-hit = ¡golpe!
duel-table-absorbed = ¡parado!
duel-table-defended = parado
duel-table-void = tarde
duel-table-reckoning = La cuenta
duel-table-chance = azar
duel-table-sealed = bandos sellados
duel-table-side = { $parity } → { $player }
duel-table-verdict = { $result } es { $parity }: turno extra para { $gainer }.
