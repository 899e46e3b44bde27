treari-rule-lives = Las vidas
treari-rule-T1 = Tus vidas son los puntos de tus dados, que empiezan en 6. { $dice ->
        [0] Cada cual tiene dos dados, 12 vidas, o uno solo si juegan { $one_die_from } o más.<screen> El
            original permite un solo dado en mesas grandes; a partir de cuántas personas es lectura
            nuestra.</screen>
        [1] Cada cual tiene un dado: 6 vidas.
       *[other] Cada cual tiene dos dados: 12 vidas.
    }
treari-rule-T2 = Las vidas se restan del dado más bajo. El dado que se agota no vuelve en toda la
    partida.
treari-rule-T3 = Si te quedas sin vidas, estás fuera. Gana quien sobreviva al resto.{ $fallen_choose ->
        [no] {""}
       *[yes] {" "}<screen>Como regla de la casa, quien</screen><paper>Quien</paper> cae conserva su puesto en la vuelta para elegir entre
            dos presagios. Un presagio es un suceso del mazo que trate igual a todo el mundo, sacado
            <screen>a suertes: numéralos y tira un dado</screen><paper>al azar de entre las cartas de presagio</paper>. Si en esa vuelta no queda por elegir nadie más, el
            presagio elegido se cumple en el acto. Si no, queda en el aire, y la siguiente persona
            caída elige entre ese y uno nuevo. Quien abandona no elige.
    }
treari-rule-T4 = { $heal_self ->
        [yes] Puedes curarte o curar a cualquiera que siga en juego.
       *[no] Puedes curar a cualquier otra persona que siga en juego, pero no curarte. Las
            habilidades y los sucesos curan a quien digan.
    } Ningún dado pasa de 6, así que con un solo dado tu tope son 6 vidas.
treari-rule-T5 = Solo un ataque quita la última vida: los sucesos y las habilidades te dejan con 1
    como poco. Las cartas de quien queda fuera se descartan. Si la vuelta { $max_laps } acaba sin
    victoria, gana quien tenga más vidas, y puede haber empate.
treari-rule-drawing = El robo
treari-rule-T6 = Cada cual recibe { $cards_dealt ->
        [one] 1 carta
       *[other] { $cards_dealt } cartas
    } en secreto, y solo después se mezclan los sucesos en el mazo.<screen> Los cuatro colores de carta son
    del original; los héroes, sus habilidades, el efecto de cada suceso y el número de copias son
    nuestros.</screen>
treari-rule-T7 = { $turn_draw ->
        [0] Con estas reglas no se roba al empezar el turno.
        [one] Desde tu segundo turno, lo primero que haces es robar una carta.
       *[other] Desde tu segundo turno, lo primero que haces es robar { $turn_draw } cartas.
    }{ $last_seat_draw ->
        [0] {""}
       *[other] {" "}<screen>Como regla de la casa, el</screen><paper>El</paper> último asiento roba { $last_seat_draw ->
                [one] 1 carta
               *[other] { $last_seat_draw } cartas
            } al empezar su primer turno.
    }
treari-rule-T8 = Al acabar cualquier turno, todo el mundo repone su mano, empezando por quien lo
    jugó y siguiendo hacia su izquierda.
treari-rule-T9 = Las manos se reponen hasta { $refill_to ->
        [one] 1 carta
       *[other] { $refill_to } cartas
    }. Si tienes más, te las quedas.
treari-rule-T10 = Un suceso nunca se queda en la mano: se enseña, ocurre y robas otra carta.
    <screen>Añadimos que </screen>afecta por orden, desde quien tiene el turno, y <screen>que </screen>entre combatientes iguales
    elige al que lleve más tiempo en el campo.
treari-rule-T11 = Cuando el mazo se acaba, se forma otro barajando los descartes. Si entre los dos
    solo quedan sucesos, o nada, no se roba.
treari-rule-turn = Tu turno
treari-rule-T12 = En tu turno puedes sacar { $combatants_per_turn ->
        [one] un combatiente
       *[other] hasta { $combatants_per_turn } combatientes
    }, jugar cuantas acciones quieras y atacar una vez.{ $last_seat_fields ->
        [0] {""}
       *[other] {" "}<screen>Como regla de la casa, el</screen><paper>El</paper> último asiento puede sacar { $last_seat_fields ->
                [one] un combatiente más
               *[other] { $last_seat_fields } combatientes más
            } en su primer turno.
    }
treari-rule-T13 = El orden lo eliges tú, { $arrivals_attack ->
        [yes] y un combatiente puede atacar nada más entrar.
       *[no] pero un combatiente no ataca en el turno en que entra. Bloquear sí puede desde el
            principio.
    }
treari-rule-T14 = En la primera vuelta no hay ataques, aunque sí se pueden jugar acciones.
treari-rule-T15 = Una milicia unida a un héroe le suma su fuerza. Cuando el héroe fuera a morir, se
    pierde una milicia y él se salva. { $militia_saves ->
        [attached] <screen>Que tenga que estar unida a ese héroe es lectura nuestra.</screen>
       *[any] Si no lleva ninguna, muere por él una milicia tuya que esté sola, la menos armada
            primero, salvo que ella misma participe en el ataque.
    }
treari-rule-T16 = Una milicia también puede salir sola, como un combatiente con su propia fuerza.
treari-rule-T17 = En tu turno, une a tus héroes cuantas milicias quieras. No cambian de héroe, y
    cada una lo salva una vez. Una milicia sola cuenta como combatiente sacado en ese turno; puede
    llevar armas, pero no milicias.
treari-rule-actions = Las acciones
treari-rule-T18 = El Rayo destruye un combatiente rival. Sus milicias no lo salvan: caen con él.
treari-rule-T19 = El Escudo detiene un Rayo, un Puñetazo, un Balazo o a un atacante, que sale ileso.
    <screen>Que solo detenga los Balazos que restan es lectura nuestra.</screen><paper>Solo detiene los Balazos que restan.</paper>
treari-rule-T20 = El Balazo sube o baja la fuerza de un combatiente hasta que acabe el turno. Varios
    Balazos se acumulan.
treari-rule-T21 = Los Balazos solo alcanzan a combatientes en el campo. El que baja a fuerza 0
    muere. Siempre que una milicia muere en su lugar, dejan de contar los Balazos que le restaban.
treari-rule-T22 = La Curación da las vidas que indica a quien tú elijas.
treari-rule-T23 = El Puñetazo aturde a un combatiente hasta que su bando acabe un turno, que puede
    ser este mismo. Mientras tanto no ataca ni bloquea, pero si lo atacan combate con su fuerza de
    siempre.
treari-rule-T24 = El Arma se pone a un combatiente tuyo, y solo en tu turno. Le suma su fuerza hasta
    que muera, y se pierde con él.
treari-rule-attacks = Los ataques
treari-rule-T25 = Elige un solo rival y envía { $most_attackers ->
        [0] a cuantos combatientes sin aturdir quieras.
        [one] a un combatiente sin aturdir.
       *[other] hasta { $most_attackers } combatientes sin aturdir.
    } { $targets ->
        [player] Cada atacante va siempre a por sus vidas, y solo combate si lo bloquean.
        [field-first] Cada atacante va a por uno de sus combatientes, nunca dos a por el mismo. Solo
            puede ir a por sus vidas cuando todos sus combatientes sin aturdir tengan ya un
            atacante.
       *[free] Cada atacante va a por sus vidas o a por uno de sus combatientes, nunca dos a por el
            mismo.
    }
treari-rule-T26 = Cada atacante que llega hasta el rival le quita { $lives_per_hit ->
        [one] 1 vida
       *[other] { $lives_per_hit } vidas
    }. También se puede atacar a quien no tiene combatientes.
treari-rule-T27 = En un combate muere el más débil. Si tienen la misma fuerza, mueren los dos.
treari-rule-T28 = Cualquiera puede responder a un ataque con acciones que no sean armas, para
    defenderse o defender a otra persona. Una Curación jugada entonces llega antes que el daño, así
    que puede salvar una última vida.
treari-rule-T29 = Salvo quien ataca, cualquiera puede bloquear con un combatiente sin aturdir que
    aún no participe en ese ataque. Este ocupa el lugar del objetivo y combate con ese atacante. A
    ningún atacante se le bloquea dos veces.
treari-rule-T30 = { $call_off ->
        [any-block] Tras cualquier bloqueo, también el de quien defiende,
       *[third-player] Si el bloqueo viene de una tercera persona,
    } quien ataca elige entre combatir y anular el ataque de ese combatiente.
treari-rule-T31 = <screen>Se pregunta primero a quien defiende, luego al resto por orden y al final a quien
    ataca: siempre, tengan las cartas que tengan.</screen><paper>Responde primero quien defiende, luego el resto por orden y al final quien ataca.</paper> Quien responde puede seguir respondiendo, y
    después <screen>se vuelve a preguntar al resto</screen><paper>el resto tiene otra ocasión</paper>. Cuando todo el mundo pasa seguido, o ya no queda
    atacante en marcha, los atacantes se resuelven en el orden en que salieron.
treari-rule-T32 = Cada Escudo detiene a un solo atacante. El que acaba destruido, aturdido o anulado
    no hace nada, y el ataque del turno se gasta igual. Si destruyen o aturden a quien lo bloqueaba,
    el atacante sigue hacia su objetivo; si este ya no está, no hace nada.
treari-rule-T33 = Antes de que llegue un Rayo, un Puñetazo o un Balazo que reste, el resto de la
    mesa puede pararlo con un Escudo, empezando por el bando del objetivo. A un Escudo, una
    habilidad o un suceso no se puede responder.
treari-rule-examples = Ejemplos
treari-rule-T34 = Un 3 que ataca a un 2 lo mata. Un 3 que ataca a otro 3 muere con él.
treari-rule-T35 = Un 4 que ataca y recibe un Rayo muere sin llegar a hacer nada. Contra un Escudo
    tampoco hace nada, pero sigue vivo.
treari-rule-T36 = Un 3 ataca a un 2. Con un Balazo de +1 sobre el 2 hay empate y mueren ambos. Con
    otro más ya es un 4, y solo muere el atacante.
treari-rule-T37 = Un 3 con una milicia combate como un 4. Si pierde, se queda sin la milicia y sigue
    en el campo como un 3.
treari-rule-more = Habilidades y abandono
treari-rule-T38 = Las habilidades de un héroe ocurren en el orden en que están escritas: las de
    atacar, al lanzar el ataque; las de bloquear, al poner el bloqueo; las de ganar, al acabar el
    ataque; y las de empezar el turno, después de robar. Los robos y las habilidades de morir
    esperan a que termine lo que los causó. El héroe que vuelve de los descartes no cuenta como
    recién entrado, y si vuelve a morir en ese turno, pierde su habilidad de morir. Nadie cambia de bando
    mientras participa en un ataque.
treari-rule-T39 = Puedes abandonar en cualquier momento. Quedas fuera y tus cartas se descartan. Tu
    turno termina, y se anulan el ataque que hagas o recibas y la carta tuya que <screen>aún no haya
    llegado</screen><paper>aún se pudiera parar con un Escudo</paper>.
treari-rule-T40 = <screen>En un mazo propio, </screen>una acción con habilidades se juega en tu turno o como respuesta,
    y ningún Escudo la para. Un arma presta sus habilidades a quien la lleva, tras las suyas. En un
    turno caben 20 cartas de estas. El héroe que vuelve a tu mano ha muerto igualmente, y deja su
    equipo en los descartes; si lo sacas otra vez, ya no vuelve. Quien copia la fuerza de su oponente
    le suma su propio equipo, y si ambos la copian, combaten con la impresa.
