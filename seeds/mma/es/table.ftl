mma-table-caption = vuelta { $lap } · gana quien llegue a { $goal } ★
mma-table-caption-fight = vuelta { $lap } · asalto { $round } · { $position }
mma-table-face-style = { $style ->
        [boxing] box
        [muay-thai] thai
        [wrestling] lucha
        [judo] judo
       *[jiu-jitsu] jiu
    }

## Cards

mma-table-face-stops = frena { $what }
mma-table-face-up-to = hasta { $value }
mma-table-face-support = { $type ->
        [stamina] energía
        [strength] +{ $strength_bonus } al dado
        [morale] { $morale_per_trade } = { $trade_prestige } ★
        [bulk] tirada
       *[physio] cura { $physio_heals }
    }
mma-table-face-dead = no sirve
mma-table-short-name = { $name ->
        [captura-y-barrido] Captura
        [entrada-a-dos-piernas] 2 piernas
        [entrada-a-una-pierna] 1 pierna
        [fuga-de-cadera] Fuga
        [gancho-al-menton] Gancho
        [golpeo-en-el-suelo] Golpeo
        [palanca-de-brazo] Palanca
        [postura-firme] Postura
        [volteo-de-cadera] Volteo
       *[other] {""}
    }
mma-table-power-sum = Potencia { $total }: { $value } de la carta{ $zone ->
        [0] {""}
       *[other] , +{ $zone } en su zona
    }{ $speciality ->
        [0] {""}
       *[other] , +{ $speciality } por especialidad
    }.

## The board

mma-table-deck = Mazo
mma-table-basket = Cesto
mma-table-empty = vacío
mma-table-own-count = { $doped ->
        [yes] ▲ Dopaje:
       *[no] Tu mano:
    } { $count } de { $limit }
mma-table-no-style = sin estilo
mma-table-out = fuera de la partida
mma-table-out-short = fuera
mma-table-fighter = { $prestige } de prestigio, { $style }, { $injuries ->
        [0] sin lesiones
        [one] una lesión
       *[other] { $injuries } lesiones
    }{ $knockouts ->
        [0] {""}
       *[other] , { $knockouts } KO en contra
    }, { $fan ->
        [none] sin cartas
        [few] pocas cartas
        [some] varias cartas
       *[many] muchas cartas
    }.
mma-table-injuries-short = { $count ->
        [one] 1 lesión
       *[other] { $count } lesiones
    }
mma-table-knockouts-short = { $count } KO
mma-table-basket-top = Encima del cesto: { $card }.
mma-table-basket-bare = El cesto está vacío.
mma-table-hand-line = Tu mano ({ $count }): { $cards }.
mma-table-fight-line = En la jaula: { $one } { $won }, { $other } { $lost }.
mma-table-stake-points = +{ $gain } ★ a los puntos
mma-table-stake-finish = +{ $gain } ★ por KO
mma-table-stake-loss = −{ $loss } ★ si cae o se retira
mma-table-stake-refusal = +{ $gain } ★ si hay rechazo
mma-table-stake-out = Con un KO queda fuera
mma-table-ready = ✓ A punto
mma-table-burns = ◆ { $fuel }
mma-table-scouting = Lo que la mesa sabe de { $rival }
mma-table-seen-triad = { $ago ->
        [0] Última tríada
       *[other] Antes
    }: { $cards }.
mma-table-seen-hand = Tiene: { $cards }.
mma-table-seen-fuel = Quemó: { $cards }.
mma-table-seen-all-fuel = Quemó en total: { $cards }.
mma-table-seen-nothing = Aún no se le ha visto ninguna carta.
mma-table-forecast = { $dice ->
        [one] dado
       *[other] { $dice } dados
    } + ataques
mma-table-extra-dice = Con dopaje, cada dado tuyo es el mejor de { $count }.
mma-table-calls = ¿Quién gana? Público, pulsad vuestro número: { $digits }
mma-table-calls-typed = El público puede apostar por alguien: escribe aquí tu número o tu nombre, y repítelo para cambiar.
mma-table-called = { $player } apuesta por { $fighter }. Otro { $digit } cambia la apuesta.
mma-table-calls-closed = Ya es tarde para apostar en este combate.
mma-table-award-calls = El oráculo: { $player } adivinó quién ganaba { $count ->
        [one] un combate
       *[other] { $count } combates
    }.

## A turn

mma-table-speciality = { $player }, { $challenged ->
        [yes] te desafían. Antes, elige tu especialidad.
       *[no] elige tu especialidad para toda la partida.
    }
mma-table-speciality-detail = Tus ataques de { $style } ({ $count ->
        [0] no tienes ninguno
       *[other] tienes { $count }
    }) ganan +{ $bonus } de potencia, y sumas +{ $against } si te atacan con ese estilo.
mma-table-draw = { $player }, ¿robas { $again ->
        [yes] también del otro montón
       *[no] una carta
    }?
mma-table-draw-deck = Del mazo
mma-table-draw-basket = Del cesto
mma-table-draw-none = No robar
mma-table-draw-blind = Nadie más verá qué carta es.
mma-table-draw-dopes = Pasarías de { $limit } cartas: si luego no descartas, es dopaje.
mma-table-turn = { $player }, { $doped ->
        [yes] te sobran cartas: ¿descartas o te arriesgas?
       *[no] ¿qué haces?
    }
mma-table-end = Terminar
mma-table-end-detail = Acabas el turno sin pelear.
mma-table-doped = Dopaje: tienes { $count } cartas y el límite es { $limit }.
mma-table-last-legs = Un KO más y quedas fuera de la partida.
mma-table-no-cards = No tienes cartas.
mma-table-challenge = Desafiar
mma-table-challenge-rival = Desafiar a { $rival }
mma-table-challenge-about = Elige rival y mira qué hay en juego. Un desafío termina tu turno.
mma-table-challenge-which = { $player }, ¿a quién desafías?
mma-table-challenge-detail = Arriesgas { $stake } ★ y { $rival }, { $rival_stake } ★. Si rechaza, { $refusal ->
        [0] no ganas nada
       *[other] ganas { $refusal } ★
    }.
mma-table-discard = Descartar
mma-table-discard-about = Deja una carta boca arriba en el cesto, donde te la pueden coger.
mma-table-discard-which = { $player }, ¿qué carta dejas en el cesto?
mma-table-heal = Curarte
mma-table-heal-about = Sacrifica pila, fuerza, moral o corpulencia para curar lesiones.
mma-table-heal-which = { $player }, ¿qué carta sacrificas?
mma-table-heal-detail = Te quitas { $healed ->
        [one] una
       *[other] { $healed }
    }.
mma-table-bulk = Corpulencia
mma-table-bulk-detail =
    Enseñas tu corpulencia y tiras con +{ $bonus } contra un dado neutral:
    { $heals } % de curar una lesión y { $loses } % de perder una carta.
mma-table-trade = Canjear
mma-table-trade-detail = Cambias { $cards } de moral por { $gain } ★.
mma-table-test = Control
mma-table-test-about = Pide un control antidopaje a quien creas que tiene más de { $limit } cartas.
mma-table-test-which = { $player }, ¿a quién le pides el control?
mma-table-test-detail = Si { $rival } { $in_fight ->
        [yes] empezó el combate con más de { $limit } cartas, lo pierde en el acto
       *[no] tiene más de { $limit } cartas, cada rival le quita una
    }. Si no, { $cost ->
        [0] no pierdes nada
       *[other] pierdes { $cost } ★
    }.
mma-table-penalty = { $player }, quítale una carta a { $cheat }.
mma-table-shed = { $player }, tienes { $count } cartas: descarta hasta quedarte con { $limit }.
mma-table-look = Ver mi mano
mma-table-look-detail = Decides tras la cortina, con tus cartas a la vista.
mma-table-hint-try-doping = Solo por esta vez, quédate la carta de más y termina el turno: verás a qué se arriesga quien hace trampa.

## A fight

mma-table-answer = { $player }, { $rival } te desafía. ¿Peleas?
mma-table-accept = Aceptar
mma-table-accept-detail = Ganas { $points } ★ a los puntos o { $finish } ★ por KO. Si caes por KO o te retiras, pierdes { $loss } ★.
mma-table-refuse = Rechazar
mma-table-refuse-detail = { $gain ->
        [0] Nadie gana ni pierde nada.
       *[other] { $rival } gana { $gain } ★ y tú no pierdes nada.
    }
mma-table-gives-match = ¡{ $rival } ganaría la partida!
mma-table-plan = { $player }, asalto { $round }: { $fresh ->
        [yes] pelea con este plan o elige cartas para cambiarlo.
       *[no] elige cartas en orden, u otra vez para quitarlas.
    }
mma-table-plan-line = Combustible: { $fuel }. Tríada: { $triad }.
mma-table-plan-suggested = Sugerido
mma-table-plan-last = Repetir
mma-table-plan-later = Desafiar y planear luego
mma-table-plan-later-detail = Planeas cuando { $rival } haya aceptado{ $blind ->
        [yes] {" "}y elegido especialidad
       *[no] {""}
    }, y antes podrás tirar por corpulencia o pedir un control. El teclado vuelve a ti una vez más.
mma-table-pick = { $change ->
        [adds] La añades.
        [removes] La quitas.
        [starts] Empiezas otra tríada con ella.
       *[replaces] La cambias por la última.
    }{ $power ->
        [none] {""}
       *[other] {" "}Potencia aquí: { $power }.
    }
mma-table-hint-plan = { $followed ->
        [yes] Pelea con el plan sugerido
       *[no] Vuelve al plan sugerido
    }: lleva las técnicas que mejor van a este asalto, en un orden que nadie puede adivinar.
mma-table-specialist = Das +{ $bonus } a { $rival }, especialista.
mma-table-commit = { $early ->
        [yes] ¡Desafiar!
       *[no] ¡A pelear!
    }
mma-table-commit-detail = { $early ->
        [yes] Si tu rival acepta, este es tu primer asalto. Si no, no gastas nada.
       *[no] Dejas tus cartas boca abajo. Se destapan cuando estén las dos tríadas.
    }
mma-table-retire = Retirarte
mma-table-retire-detail = Pierdes el combate y { $loss } ★, y { $rival } gana { $gain } ★. No cuenta como KO.
mma-table-spoils = { $player }, llévate una carta de la tríada de { $rival }.
mma-table-keep = { $player }, ¿qué carta conservas? { $count ->
        [one] Lo demás va al cesto.
       *[other] Puedes quedarte con { $count }.
    }
mma-table-position = { $player }, ¿dónde se pelea el asalto { $round }?
mma-table-position-detail = { $zone ->
        [distance] Nadie domina. Los ataques de distancia ganan +{ $home } de potencia.
        [clinch] Sumas +{ $bonus }. Los ataques de clinch ganan +{ $home } de potencia, y tu rival puede intentar una fuga.
       *[ground] Sumas +{ $bonus }. Los ataques de suelo ganan +{ $home } de potencia, y tu rival puede intentar una fuga.
    }
mma-table-position-later = Decidir luego
mma-table-position-later-detail = Antes ves qué carta conserva { $rival }.

## Scenes

mma-table-effect = { $effect ->
        [scores] ✓ puntúa
        [matched] ✗ no pasa
        [stopped] ✗ frenado
        [comes-off] ✓ ¡frena!
        [fails] ✗ falla
       *[unplayed] no cuenta
    }
mma-table-pair = { $outcome ->
        [beats] { $first } supera a { $second }
        [comes-off] { $first } frena { $second }
        [scores] { $first } puntúa contra { $second }
       *[none] { $first } contra { $second }: nadie puntúa
    }
mma-table-dice = { $count ->
        [one] dado
       *[other] dados
    } { $faces }
mma-table-both = ambos
mma-table-rolling = Y ahora, los dados…
mma-table-ties = Antes, empate con { $dice }.
mma-table-round-won = { $victory ->
        [defence] { $winner } frena un ataque y gana el asalto.
        [harmless] { $winner } gana { $high } a { $low } sin atacar: margen de { $margin }.
       *[roll] { $winner } gana { $high } a { $low }: margen de { $margin }.
    }{ $injuries ->
        [0] {""}
        [one] {" "}{ $loser } sufre una lesión.
       *[other] {" "}{ $loser } sufre { $injuries } lesiones.
    }
mma-table-spent = La carta que lo ha logrado va al cesto.
mma-table-finish = { $finish ->
        [points] A los puntos
        [ko] ¡K. O.!
        [submission] ¡Sumisión!
        [doping] Descalificación
        [draw] Combate nulo
       *[retirement] Retirada
    }
mma-table-no-fight = Sin combate
mma-table-test-result = { $caught ->
        [yes] ¡Positivo!
       *[no] Negativo
    }
mma-table-neutral = Neutral
mma-table-bulk-result = { $healed ->
        [yes] ✓ Una lesión menos
       *[no] ✗ La lesión sigue
    }
