# La guía del juego impreso. Sus marcas se explican en app/workshop/kit/booklet.py.

mma-kit-1-title = Qué hace falta
mma-kit-1 =
    • { $players }, | lápiz, goma, papel en sucio y { $dice_per_roll ->
        [one] un dado
       *[other] dos dados
    } de seis caras.
    • La baraja de { $cards } cartas: | { $kinds }.
    • Las hojas: | una de luchador por persona, y una de combate para la mesa.

mma-kit-2-title = Preparación, y quién empieza
mma-kit-2 =
    •# Cada cual toma una hoja de luchador y rodea { $starting_prestige } de prestigio, 0 lesiones y 0 KO.
    •# Barajad y repartid { $starting_cards } a cada persona, en secreto. Sujeta tu mano de modo que nadie pueda contarla.
    •# El mazo va boca abajo. A su lado va el cesto, una pila de descartes boca arriba que empieza vacía.
    •# Cada cual tira un dado y empieza quien saque más; los empates se repiten. Se juega en el sentido del reloj. Una vuelta
    es un turno de cada persona, desde la que empezó. Contad las vueltas: tras la { $max_laps }, gana el mayor prestigio.

mma-kit-3-title = El objetivo y las cartas
mma-kit-3 =
    Gana en el acto quien llegue a { $prestige_to_win } de prestigio (★), o quien se quede sin rivales en la partida.
    • Las técnicas | son ataques, defensas y fugas. El número de la esquina es su valor: en un ataque, su potencia antes de sumar nada. Cada ataque lleva en negrita su tipo, su
    estilo y su zona.
    • El combustible (◆) | es la pila, la fuerza y la moral. Se quema para pelear.
    • La corpulencia y el fisio | ayudan a curar lesiones.
    • Tu especialidad | es un estilo, a elegir entre { $styles }. Anúnciala y rodéala al empezar tu primer turno, o al recibir tu
    primer desafío si llega antes. No cambia nunca, y puede coincidir con la de otra persona.

mma-kit-4-title = Tu turno
mma-kit-4 =
    •# Roba, | si quieres: { $basket_draw ->
        [also] la carta de arriba del mazo, la del cesto o las dos
       *[instead] una carta, la de arriba del mazo o la del cesto
    }. No puedes si ya tienes { $most_cards } o más. Tener más de { $hand_limit } es dopaje.
    •# Haz lo que quieras de esto, | en cualquier orden. Descarta una carta sobre el cesto, o las que hagan falta para bajar a
    { $hand_limit }. Cambia { $morale_per_trade } de moral por { $trade_prestige } ★, tantas veces como puedas. Cúrate. Pide un control antidopaje.
    •# Desafía a alguien, o pasa. | En los dos casos, después acaba tu turno.

    Las cartas que se queman, cambian, sacrifican o gastan entran en el cesto por debajo de la de arriba, si la hay.

mma-kit-5-title = El desafío
mma-kit-5 =
    • Para desafiar o aceptar, | tus lesiones no pueden llegar a { $ko_injuries }{ $fuel_optional ->
        [yes] {""}
       *[no] , y necesitas una carta de pila o de fuerza
    }. Se puede desafiar a quien no puede aceptar.
    • A quién: | a nadie con quien ya hayas peleado en esta vuelta, salvo que el resto tenga alguna lesión o no quede nadie más. Un desafío rechazado no es una pelea.{ $newcomers_first_from ->
        [0] {""}
       *[other] {" "}A partir de { $newcomers_first_from } personas, en la primera vuelta debes elegir a alguien que aún no tenga especialidad,
            si lo hay; quien juega después de ti solo vale si no queda nadie más así.
    }
    • Lo que se arriesga: | antes de la respuesta, cada lado calcula lo que le costaría un KO. Es { $triple_stake } ★ si tienes
    más del triple de prestigio que tu rival; si no, { $double_stake } si tienes algo y es al menos el doble; si no, { $base_stake }.{ $stake_capped ->
        [yes] {" "}En los dos primeros casos, nunca es más de lo que tienes.
       *[no] {""}
    }
    • Si rechaza, | ganas { $refusal_prestige } ★ y tu rival no pierde nada.{ $refusals_always_score ->
        [yes] {""}
       *[no] {" "}No ganas nada si tiene lesiones, o si en tu turno anterior rechazó tu desafío o lo perdió.
    }
    • Si acepta, | rodead en la hoja de combate lo que arriesga cada lado y la distancia. Anotad en vuestras hojas con quién peleáis, y borradlo al acabar la vuelta. Cada cual apunta en secreto cuántas
    cartas tiene, por si hay un control antidopaje.

mma-kit-6-title = El asalto
mma-kit-6 =
    •# El plan. | Primero quien recibió el desafío, y luego quien lo lanzó, ponen boca abajo, tapados con un papel para que no se puedan contar, su combustible, { $most_fuel ->
        [one] una carta como mucho
       *[other] dos cartas como mucho
    }, y su tríada: una fila de técnicas, hasta { $triad_size }, en el orden que quieran. Si puedes jugar alguna técnica, debes
    hacerlo. { $fuel_optional ->
        [yes] Puedes no quemar nada.
       *[no] { $morale_sustains ->
            [yes] El primer asalto necesita pila o fuerza, y los demás, cualquier combustible.
           *[no] Todos los asaltos necesitan pila o fuerza.
        } Si no tienes, debes retirarte (M18, M19).
    } Desde el segundo asalto, puedes retirarte en vez de pelear.
    •# Enseñad el combustible | { $fuel_burns ->
        [yes] y quemadlo
       *[no] y apartadlo: vuelve a la mano cuando se decide el combate
    }. Quien haya usado fuerza lo rodea en la hoja de combate.
    •# Destapad las tríadas por parejas: | la primera contra la primera, y así. La potencia de un ataque es su valor, +{ $home_zone_bonus } si se
    pelea en su zona y +{ $speciality_bonus } si es de tu especialidad. La guardia, los cien kilos y la montada son suelo.
    •# Una defensa o una fuga puede acabarlo. | La defensa sale bien contra el tipo de ataque que nombra. La fuga, si tu rival
    domina la posición y la potencia del ataque no supera su valor. La primera que sale bien gana el asalto en el acto, por una diferencia
    de 1, sin tirada ni lesiones.{ $defences_spent ->
        [yes] {" "}Esa carta se gasta.
       *[no] {""}
    } Contra cualquier otra cosa no hacen nada.
    •# Si no, puntúan los ataques. | { $attacks_score ->
        [values] Puntúan todos, se crucen con lo que se crucen.
       *[wins] Puntúa cada uno, aunque no tenga carta enfrente, salvo que se cruce con un ataque igual de potente o más.
    }
    •# La tirada. | Cada cual tira { $dice_per_roll ->
        [one] un dado
       *[other] dos dados
    }{ $roll ->
        [pair] {" "}por cada carta de la tríada más larga, una vez como poco,
       *[round] {""}
    } y suma los modificadores de la tabla.{ $doping_dice ->
        [0] {""}
       *[other] {" "}Estas tiradas se hacen a escondidas: mira «Dopaje».
    } Gana el total más alto, y cuenta la diferencia. Con empate, se repite. Si la tríada
    ganadora no lleva ataques, es como ganar defendiendo: diferencia de 1, y sin lesiones.
    •# Lesiones. | Quien pierde sufre una por cada { $injury_margin } de diferencia. Se marcan en su hoja y en la de combate.{ $own_cards ->
        [yes] {" "}Después ocurren los efectos propios de las cartas (M53).
       *[no] {""}
    }
    •# ¿Se acaba el combate? | Hay KO si la diferencia es de { $ko_margin } o más, o si las lesiones de quien pierde llegan a { $ko_injuries } en total.
    Si no, vence a los puntos quien haya ganado ya { $rounds_to_win ->
        [one] un asalto
       *[other] { $rounds_to_win } asaltos
    }.
    •# Repartid la tríada derrotada, | también tras el último asalto. Quien gana se lleva la carta que quiera, quien pierde elige una para quedársela, y la
    tercera va encima del cesto{ $forfeit_buries_discard ->
        [yes] {""}
       *[no] , pero bajo el descarte de este turno
    }. Si se ganó con una defensa o una fuga, quien gana no se lleva ninguna y quien pierde elige dos, destapadas o no. La tríada ganadora vuelve a su mano.
    •# La posición. | Si el combate sigue, quien ganó elige la del siguiente asalto, y la domina: distancia (que no domina nadie), clinch o
    guardia; cien kilos, con una diferencia de { $side_control_margin } o más; montada, con { $mount_margin } o más.

mma-kit-7-title = Modificadores de tu tirada
mma-kit-7 =
    •| Modificador | Suma | Cuándo
    •| Ataques | { $attacks_score ->
        [values] su potencia
       *[wins] +{ $attack_score }
    } | Por cada uno tuyo que puntúa.
    •| Fuerza | +{ $strength_bonus } | Has usado fuerza en este combate, y tu rival no.{ $roll ->
        [pair] {" "}En cada tirada.
       *[round] {""}
    }
    •| Doble pila | +{ $double_fuel_bonus } | En este asalto has usado más cartas de combustible, del que sea, que tu rival.{ $roll ->
        [pair] {" "}En cada tirada.
       *[round] {""}
    }
    •| Especialista | +{ $specialist_bonus } | La tríada de tu rival lleva algún ataque de tu especialidad. Cuenta una vez.
    •| Remontada | +{ $comeback_bonus } | Ganaste el asalto anterior, y con él igualaste el combate.
    •| Clinch | +{ $clinch_bonus } | Lo dominas tú.
    •| Guardia | +{ $guard_bonus } | La dominas tú.
    •| Cien kilos | +{ $side_control_bonus } | Los dominas tú.
    •| Montada | +{ $mount_bonus } | La dominas tú.
    •| Lesión nueva | −{ $fresh_injury_penalty } | Por cada una de este combate.
    •| Lesión previa | −{ $old_injury_penalty } | Por cada una anterior que siga sin curar.

mma-kit-8-title = Tras el combate
mma-kit-8 =
    • A los puntos: | quien vence gana { $win_prestige } ★{ $stakes_on_points ->
        [yes] , o lo que arriesgaba quien iba muy por delante, si es más
       *[no] {""}
    }, y su rival no pierde nada.
    • Por KO o retirada: | quien vence gana { $win_prestige } ★ más lo que arriesgaba su rival, que lo pierde, sin bajar nunca de 0; quien vence lo gana igualmente.{ $injured_fights_score ->
        [yes] {""}
       *[no] {" "}En los dos casos, el prestigio no cambia si quien pierde llegó al combate con lesiones.
    }{ $repeat_fights_score ->
        [yes] {""}
       *[no] {" "}No cambia en un combate con quien rechazó o perdió el desafío de esa misma persona en su turno anterior.
    }
    • El KO | se apunta en la hoja de quien lo sufre. Con el número { $career_kos }, o al perder un asalto por { $brutal_margin } o más, queda fuera de la partida:
    todas sus cartas van al cesto, sin que nadie se lleve ninguna.
    • Después | { $refill_after_fight ->
        [0] nadie roba
       *[other] los dos roban del mazo hasta tener { $refill_after_fight }, primero quien desafió
    }. Las lesiones se quedan, y pasan a ser previas. Borrad la hoja de combate. Juega la persona siguiente a quien desafió.

mma-kit-9-title = Curarse
mma-kit-9 =
    • Sacrifica, | en tu turno, cuantas cartas quieras de pila, fuerza, moral o corpulencia. Cada una cura una lesión, o { $physio_heals } si
    enseñas un fisio, que conservas.
    • La tirada de corpulencia | se puede hacer, con lesiones, una vez en tu turno y una antes del plan de cada asalto. Enseña tu corpulencia, tira un dado y suma
    { $bulk_rest_bonus } por carta, o { $bulk_fight_bonus } en combate. Otra persona tira un dado sin más. Los dos se tiran una sola vez, a la vista. Si lo superas, se cura una lesión, antes las previas.
    Si empatas, se cura y gastas una carta de corpulencia. Si no llegas, la gastas a cambio de nada.

mma-kit-10-title = Dopaje
mma-kit-10 =
    Tener más de { $hand_limit } cartas es trampa, y puedes arriesgarte. Fíjate en quién roba y quién descarta. Las cartas ganadas en un combate también cuentan, hasta que puedas descartarlas en tu turno, y con ellas puedes pasar de { $most_cards }: ese tope solo impide robar.
    { $doping_dice ->
        [0] {""}
       *[other] • Doparse funciona. | Para que no se note, en cada asalto los dos tiran tapando el dado con la mano, { $doping_rolls } veces por cada dado que toque.
            Si empezaste el combate con más de { $hand_limit } cartas, anuncia tu mejor tirada. Si no, la primera. Nadie puede comprobarlo: aquí vale la palabra.
    }
    • El control | se pide en tu turno a una persona, que cuenta su mano boca abajo. También a tu oponente, una vez por combate y antes
    de tu plan: entonces enseña el número que apuntó. Si es { $hand_limit } o menos, pierdes { $clean_test_cost } ★.
    • Quien da positivo en un combate | lo pierde por KO, y paga { $doping_loss } ★ o lo que arriesgaba, si es más. Su rival gana lo mismo que por cualquier KO.
    • Fuera de un combate, | pone su mano boca arriba y cada rival se lleva una carta, empezando por su derecha.
    • En los dos casos | descarta después hasta quedarse con { $hand_limit }, igual que quien pase del límite tras llevarse una de sus cartas.

## Cartas y hojas

mma-kit-fuel = combustible ◆
mma-kit-fighter = Luchador
mma-kit-fighter-text = Rodea cada número a lápiz, y bórralo cuando cambie. Deja esta hoja a la vista.
mma-kit-name = Nombre
mma-kit-speciality = Especialidad
mma-kit-prestige = Prestigio ★ (se gana con { $prestige_to_win })
mma-kit-injuries = Lesiones, previas y nuevas (KO con { $ko_injuries })
mma-kit-knockouts = KO sufridos (fuera con { $career_kos })
mma-kit-met = En esta vuelta he peleado con
mma-kit-cowed = Rechazó o perdió mi desafío en mi turno anterior
mma-kit-fight = El combate
mma-kit-fight-text = Se empieza en la distancia, que no domina nadie. Borrad esta hoja al acabar.
mma-kit-challenger = desafía
mma-kit-challenged = acepta
mma-kit-position = Posición, y lo que suma
mma-kit-holder = La domina quien
mma-kit-strength = Ha usado fuerza quien
mma-kit-tested = Ha pedido control quien
mma-kit-stake = ★ que arriesga quien { $side }
mma-kit-rounds = Asaltos de quien { $side }
mma-kit-fresh = Lesiones nuevas ({ $side })
