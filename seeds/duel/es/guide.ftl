duel-guide-welcome = Cada cuerpo tiene cinco partes: cabeza, brazos, centro, piernas y pies. Con las
    cinco heridas mueres, y gana quien quede en pie. La pista te propone siempre una buena jugada,
    pero decides tú.
duel-guide-rival = Los vivos atacan por turnos. Elige primero un rival, con las flechas y Enter. Los
    cinco puntos de cada nombre son sus partes, de la cabeza a los pies.
duel-guide-attack = Ahora apunta a una parte, con las flechas y Enter o escribiendo «atacar cabeza».
    Así empieza un lance: tu rival podrá defender esa parte o devolverte el golpe.
duel-guide-answer = Te atacan. Si defiendes, paras el golpe. Si contraatacas, los dos ataques quedan
    en el aire hasta el final del lance. Debajo de los botones lees qué pasaría.
duel-guide-counter = Tu rival contraataca. Puedes defender, y renuncias a tu ataque, o seguir y que
    lleguen los dos.
duel-guide-reckoning = Tras la respuesta viene la cuenta, que da un turno extra a uno de los dos:
    otro ataque, o una defensa. Tiene tres papeles, a la derecha.
    Los hacen quienes miran, y el azar hace los que sobren.
duel-guide-sum = Alma fría ha dicho dos números, y Enigma, una operación. Resolo los ha troceado y
    ha operado. Si sale par, el turno extra es de quien atacó; si sale impar, de su rival.
duel-guide-extra = El turno extra es tuyo. Ataca (»), y esta vez no hay respuesta, o { $extra_defence ->
        [heal] cúrate una parte herida.
        [block] bloquea el ataque que está en el aire. Las dos cosas, no.
       *[guard] ponte una guardia (◆), que detiene un ataque, incluso uno que ya esté en el aire.
    }
duel-guide-landing = Al final del lance, los ataques llegan en el orden en que se dijeron. Una parte
    herida (×) queda vendada, y no se vuelve a atacar.
duel-guide-guard = { $extra_defence ->
        [block] Un bloqueo para el ataque que estaba en el aire, y no deja nada puesto.
       *[guard] Una guardia (◆) se queda en su parte hasta que detiene un ataque.
    }
duel-guide-roles = No estás en este lance, así que te toca un papel en la cuenta. Los papeles rotan,
    y con el tiempo harás los tres. Enter acepta.
duel-guide-alma-fria = Eres Alma fría, que dice dos números enteros mayores que { $numbers_above }.
    Quedan ocultos hasta que Enigma elige la operación.
duel-guide-enigma = Eres Enigma, que elige sumar, restar, multiplicar o dividir sin ver los números.
    La operación se aplica a los trozos de Resolo.
duel-guide-resolo = Eres Resolo. Usa cada cifra una vez, en dos trozos o más: al sumar, 111 y 20
    pueden ser «111 20», que da impar, o «1 11 2 0», que da par. Tú eliges a quién ayudas.
duel-guide-by-hand = A mano no hay trozos hechos. Escribe los tuyos y su resultado, como
    «1 11 2 0 = 14». Si fallas, habla el azar.
duel-guide-death = Con cinco heridas se muere, y ya no se golpea. Los muertos eligen papel antes que
    nadie, y haciendo de Resolo pueden vengarse.
duel-guide-recap = Ese es todo el juego: ataque, respuesta, cuenta, turno extra, y llegan los golpes.
    Ahora juega con más gente, que da mejores Resolos, o prueba la edición de la casa, donde importa
    a qué parte das.

# Las reglas de otras ediciones, cada una con el nombre de su opción.
duel-guide-short_reach = Aquí el contraataque solo llega a una parte vecina de la atacada, y el ataque
    extra, a una vecina de tu primer golpe. El orden es cabeza, brazos, centro, piernas y pies.
duel-guide-defence_tires = Defender te deja sin aliento (~): no podrás defender el siguiente ataque.
    Guárdalo para un golpe que importe.
duel-guide-defence_needs_neighbour = Cada parte protege a sus vecinas. Solo se puede defender una
    parte mientras le quede una vecina sana.
duel-guide-extra_attack_pierces = Aquí el ataque extra atraviesa las guardias.
duel-guide-sealed_sides = Aquí los bandos van sellados: una moneda dice de quién es el par cuando
    Resolo ya ha hablado, así que nadie puede ayudar a nadie.
duel-guide-roles_vote = Aquí cada papel vota par o impar: el primer número, el signo (+ y × son par)
    y el resultado. Dos votos dan el turno extra{ $upset_faces ->
        [0] .
       *[other] , salvo que después salga { $upset_faces } o menos en el dado.
    }
duel-guide-mixed_digits = Aquí cada número tuyo necesita una cifra par y otra impar, como 47. Así
    Resolo puede elegir de verdad.
duel-guide-bouts = Una muerte solo acaba el asalto, y los dos cuerpos vuelven a estar enteros. Gana
    la partida quien se lleve { $bouts_to_win } asaltos (★).
duel-guide-unanswered = Ese ataque no se podía defender ni contraatacar, así que ha llegado en el acto.
duel-guide-no-reckoning = Aquí una defensa acaba el lance. Solo hay cuenta, y turno extra, si quedan
    ataques en el aire.
