# La guía del juego impreso. Sus marcas se explican en app/workshop/kit/booklet.py.

treari-kit-1-title = Qué hace falta
treari-kit-1 =
    • { $players }, | lápiz, papel en sucio y dados de seis caras para contar las vidas: con { $most_dice } basta para cualquier mesa. Si faltan dados, apuntad sus números.
    • La baraja de { $cards } cartas: | { $kinds }. Cada carta dice qué es.
    { $omens ->
        [0] {""}
       *[other] • { $omens } cartas de presagio, | que nunca entran en el mazo.
    }

treari-kit-2-title = Preparación, y quién empieza
treari-kit-2 =
    •# Cada cual tira un dado y empieza quien saque más; los empates se repiten. Se juega en el sentido del reloj. Una vuelta es un turno de cada
    persona, y el último asiento es el de la derecha de quien empieza. Contad las vueltas: tras la { $max_laps }, gana quien tenga más vidas.
    •# { $dice ->
        [0] Si sois menos de { $one_die_from }, tomad dos dados por persona; si sois { $one_die_from } o más, uno
        [1] Tomad un dado por persona
       *[other] Tomad dos dados por persona
    }. Ponedlos en 6: sus puntos son las vidas.
    •# Apartad los sucesos. Barajad el resto y repartid { $cards_dealt } a cada persona, en secreto.
    •# Mezclad los sucesos en el mazo y dejadlo boca abajo. Los descartes van a su lado, boca arriba y sin desordenarse.
    { $omens ->
        [0] {""}
       *[other] •# Dejad aparte los presagios, hasta que caiga alguien.
    }

treari-kit-3-title = El objetivo y las cartas
treari-kit-3 =
    Gana la última persona con vidas. Se restan del dado más bajo, y el dado que se agota no vuelve. Al curarse, ningún dado pasa de 6.
    • Los héroes | luchan por ti. El número de la esquina es su fuerza, y el texto, su habilidad. Para sacar uno al campo, ponlo boca arriba
    delante de ti, a la derecha de los que ya tengas. Se queda hasta que muere.
    • Las milicias | van bajo un héroe tuyo, le suman su fuerza y se descartan en su lugar cuando fuera a morir, una cada vez. Una milicia
    también puede salir sola. Los héroes y las milicias solas son tus combatientes.{ $militia_saves ->
        [any] {" "}A un héroe sin milicias lo salva una tuya que esté sola (T15).
       *[attached] {""}
    }
    • Las acciones | hacen lo que dicen y se descartan. El Arma se queda bajo su combatiente.{ $heal_self ->
        [yes] {""}
       *[no] {" "}No puedes jugar una Curación sobre ti.
    }
    • Los sucesos | nunca se quedan en la mano. Siempre que robes uno, enséñalo, cúmplelo, descártalo y roba otra vez.

treari-kit-4-title = Tu turno
treari-kit-4 =
    •# El robo. | { $turn_draw ->
        [0] Con estas reglas no se roba al empezar el turno.
       *[other] Roba { $turn_draw }, salvo en tu primer turno.
    }{ $last_seat_draw ->
        [0] {""}
       *[other] {" "}El último asiento roba { $last_seat_draw } en su primer turno.
    } Después ocurren tus habilidades de empezar el turno.
    •# Haz lo que quieras de esto, | en cualquier orden. Saca { $combatants_per_turn ->
        [one] un combatiente
       *[other] hasta { $combatants_per_turn } combatientes
    }{ $last_seat_fields ->
        [0] {""}
       *[other] {" "}(el último asiento puede sacar { $last_seat_fields } más en su primer turno)
    }. Une a tus héroes cuantas milicias quieras. Juega cuantas acciones quieras. Ataca una vez, pero nunca en la primera vuelta{ $arrivals_attack ->
        [yes] ; un combatiente puede atacar en el turno en que entra
       *[no] , ni con un combatiente que haya entrado en este turno
    }.
    •# Acaba el turno. | Terminan los cambios de fuerza que duraban un turno, y tus combatientes aturdidos se recuperan.
    •# Todo el mundo repone, | desde ti y en el sentido del reloj: quien tenga menos de { $refill_to } roba hasta tener { $refill_to }. La mano no tiene límite.

treari-kit-5-title = El ataque
treari-kit-5 =
    •# Envía. | Elige un solo rival y adelanta, de izquierda a derecha y apuntando cada uno a su objetivo, { $most_attackers ->
        [0] cuantos combatientes sin aturdir quieras
       *[other] tus combatientes sin aturdir, { $most_attackers } como mucho
    }. { $targets ->
        [player] Todos van a por sus vidas.
        [field-first] Di a por qué combatiente suyo va cada uno, nunca dos a por el mismo. Cuando todos los que no estén aturdidos tengan atacante, el resto puede ir a por sus vidas.
       *[free] Di a por qué va cada uno: a por sus vidas o a por uno de sus combatientes, nunca dos a por el mismo combatiente.
    }
    •# Responded. | Primero quien defiende, luego el resto en el sentido del reloj y al final tú. Cada cual puede jugar acciones que no sean Armas, a favor
    de cualquier bando. Salvo tú, cualquiera puede además bloquear: un combatiente suyo, sin aturdir y que aún no participe en el ataque, ocupa el lugar del
    objetivo de un atacante. A ninguno se le bloquea dos veces. { $call_off ->
        [any-block] Tras cualquier bloqueo,
       *[third-player] Si el bloqueo no es de quien defiende,
    } puedes retirar en el acto a tu atacante bloqueado, ileso. El que lo bloqueó sigue contando como parte del ataque, y no puede bloquear otra vez. Se sigue hasta que todo el mundo pase seguido.
    •# Resolved, | en el orden en que salieron. El atacante detenido, aturdido, destruido o retirado no hace nada. El que llega al rival le quita
    { $lives_per_hit ->
        [one] 1 vida
       *[other] { $lives_per_hit } vidas
    }, tenga la fuerza que tenga. El que da con un combatiente lucha con él: a cada fuerza se le suman milicias, armas, Balazos y habilidades. Muere el más débil, y
    los dos si empatan. Lo que sobra no pasa a las vidas. El más fuerte gana el combate, aunque muera una milicia por el otro. Un empate no lo gana nadie.
    •# Recoged. | Los muertos se descartan con todo lo que llevan, combate a combate, y el atacante encima de su oponente. Los demás vuelven ilesos, y pueden bloquear en otros turnos.

treari-kit-6-title = Para no perder la cuenta
treari-kit-6 =
    • Aturdido: | gira la carta hasta que su bando acabe un turno. No ataca ni bloquea, pero si lo atacan combate como siempre.
    • La fuerza de un turno | se apunta en un papel. El combatiente que baja a 0 muere.
    • Fuera de tu turno | solo juegas cartas para responder a un ataque, o un Escudo. Antes de que llegue un Rayo, un Puñetazo o un Balazo que reste, el resto de la
    mesa puede pararlo con un Escudo, empezando por el bando del objetivo. A las habilidades y los sucesos no se responde.
    • Entre varios igual de débiles o de fuertes | se elige el de más a la izquierda, que lleva más tiempo. El que cambia de bando conserva su antigüedad.
    • La última vida | solo la quita un ataque. Quien la pierde queda fuera, y descarta su mano y después sus combatientes, desde la izquierda.
    • Si el mazo se acaba, | se forma otro barajando los descartes.

treari-kit-7-title = Cómo se leen las cartas
treari-kit-7 =
    • Una milicia de los descartes | va directamente bajo el héroe que la recibe.
    • El bando siguiente | a uno es el primero a su izquierda que siga en juego.
    • Si una carta afecta a varios combatientes, | se eligen todos antes de tocar ninguno, así que cambian de bando o mueren a la vez. Cambiar de bando no es
    entrar. El que está atacando, bloqueando o siendo atacado no cambia de bando.
    • Si afecta a varias personas, | va una por una, en el sentido del reloj desde quien tiene el turno. Si cada una saca al héroe más alto de los descartes, toma el siguiente que quede.
    • Un héroe es atacado | en cuanto han salido todos los atacantes, antes de cualquier respuesta.
    • Lo que suma en combate, | o al atacar o bloquear, solo cuenta en la lucha misma: no para ver quién puede bloquear ni quién es el más débil.
    • Cuando una milicia muere por un héroe, | acaba todo lo que le restaba fuerza en ese turno.

treari-kit-8-title = Los presagios
treari-kit-8 = { $omens ->
        [0] {""}
       *[other] Quien cae conserva su puesto en la vuelta, salvo que haya abandonado. Cuando te toque:
            •# Baraja los presagios y destapa hasta que haya dos a la vista. Si ya hay uno en el aire, cuenta como uno de los dos.
            •# Elige uno y devuelve el otro.
            •# Si en esta vuelta queda por elegir otra persona caída, deja el tuyo boca arriba, en el aire. Si no, se cumple ya, como un suceso, para quienes
            siguen en juego. Después devuélvelo también.
    }

## Cartas

treari-kit-kind = { $colour ->
        [grey] Héroe
        [orange] Milicia
        [green] Suceso
       *[blue] Acción
    }
treari-kit-bolt = Rayo
treari-kit-shield = Escudo
treari-kit-shot = Balazo
treari-kit-punch = Puñetazo
treari-kit-healing = Curación
treari-kit-weapon = Arma
treari-kit-omen = Presagio: no va en el mazo
