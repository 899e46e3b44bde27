treari-how-1-title = La idea
treari-how-1 = Tus dados son tus vidas, y ninguno pasa de 6. Sacas superhéroes al campo y los envías contra los demás.
    Gana quien conserve alguna vida cuando nadie más tenga.{ $fallen_choose ->
        [yes] {" "}Si caes, en cada vuelta eliges entre dos sucesos que pueden sacudir el planeta.
       *[no] {""}
    }
treari-how-2-title = Tu turno
treari-how-2 = Roba { $turn_draw }. Después, en el orden que quieras, saca { $combatants_per_turn ->
        [one] un combatiente
       *[other] hasta { $combatants_per_turn } combatientes
    } (un héroe, o una milicia que luche sola), juega
    cuantas otras cartas quieras y ataca a un rival. En la primera vuelta no se ataca. Tras cada
    turno todas las manos se reponen hasta { $refill_to }: gasta sin miedo.
treari-how-3-title = Las cartas
treari-how-3 = Los héroes, grises, tienen fuerza y habilidad. Una milicia, naranja, suma fuerza a un
    héroe y muere en su lugar. Las acciones, azules, actúan al momento: el Rayo destruye, el
    Puñetazo aturde (deja grogui: sin atacar ni bloquear hasta que acabe el siguiente turno de su bando), el Balazo da o quita fuerza, el Escudo para un golpe, la Curación da vidas y el
    Arma suma fuerza para siempre. Los sucesos, verdes, afectan a todos en cuanto se roban.
treari-how-4-title = Un ataque
treari-how-4 = { $targets ->
        [player] Envía a tus combatientes a por las vidas del rival.
        [field-first] Envía un combatiente contra cada uno del rival que no esté grogui, y el resto a por sus vidas.
       *[free] Envía a cada combatiente a por las vidas del rival o a por uno de sus combatientes.
    } Cada uno que llegue a las vidas quita { $lives_per_hit }. Antes, cualquiera puede responder, con una acción o bloqueando con un combatiente, por sí o por otra persona. En un combate muere el más débil, y los dos si empatan.
treari-how-5-title = Por ejemplo
treari-how-5 = Ana envía dos héroes a por las vidas de Luis: un 3 con una milicia, que suma 4, y un
    2. Luis bloquea al 4 con su propio 4. Empatan: el héroe de Luis muere, pero Ana solo pierde la
    milicia. Su 2 iba a llegar, y Eva, que quiere a Luis de aliado, lo detiene con un Escudo. Luis
    conserva todas sus vidas.
treari-how-keys-title = En la mesa
treari-how-keys = Cada cual tiene una fila de su color: vidas, cartas en la mano y combatientes. ★
    señala de quién es el turno. Un combatiente muestra su fuerza, su nombre, su habilidad y su
    estado; (I) indica que el resto se ve con la I. Un resultado se cuenta por pasos, y » marca las
    cartas que intervienen; *, las que acaban de llegar a tu mano. Tu número siempre quiere decir «soy yo»: abre tu mano, responde a un
    ataque o apuesta por un bando mientras se prepara. A ataca, X envía a todos y T termina el turno.
    En la pausa puedes pedir «preguntadme solo si soy el objetivo». Si juegas a solas contra bots, S
    salta a tu turno.
