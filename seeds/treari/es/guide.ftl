treari-guide-welcome = Esto es Treari. Los dados son tus vidas, y gana quien conserve alguna cuando
    nadie más tenga. Sacas superhéroes al campo, delante de ti, y los envías a por tu rival. Una
    pista te señalará una buena jugada: Intro la hace, y ← → te enseñan las demás.
treari-guide-turn = Las cartas que luchan son los combatientes. En tu turno puedes sacar { $combatants_per_turn ->
        [one] uno
       *[other] { $combatants_per_turn }
    }, jugar las demás cartas que quieras y, desde tu segundo turno, atacar una vez. Gasta sin miedo: tras cada turno, todas las manos se reponen hasta { $refill_to }.
treari-guide-attack = Ya puedes atacar. Cada combatiente que envíes irá a por las vidas del rival o
    a por uno de sus combatientes. Tu rival puede bloquearlo: ponerle delante a un combatiente.
    Atacar no cansa, así que los tuyos podrán bloquear después.
treari-guide-defend = ¡Te atacan! Cada atacante que llegue a tus vidas quita { $lives_per_hit }.
    Puedes bloquear a uno con un combatiente libre, y entonces luchan los dos: muere el más débil.
    Bloquear no gasta cartas, pero mira antes quién moriría.
treari-guide-meddle = Cualquiera puede responder a un ataque, incluso quien lo lanza: un Balazo a
    tiempo da la vuelta a un combate. Con más gente en la mesa, también puedes defender a otra
    persona.
treari-guide-shield = Un Rayo, un Puñetazo o un Balazo que resta se pueden parar con un Escudo antes
    de que lleguen. El Escudo también detiene a un atacante: decide cuándo te hace más falta.
treari-guide-combat = En un combate se suma todo: la fuerza de la carta, sus milicias (■), sus armas
    (†), los Balazos y su habilidad. Si pierde alguien con milicia, muere la milicia y el héroe
    sigue.
treari-guide-event = Las cartas verdes son sucesos. Nunca llegan a una mano: se enseñan, afectan a
    todo el planeta y se roba otra carta. Ninguno quita la última vida; eso solo lo hace un ataque.
treari-guide-card-hero = Las cartas grises son héroes. El número es su fuerza: cuando luchan dos,
    sobrevive el más fuerte. Bajo el nombre está su habilidad. Pulsa I para leer entera cualquier
    carta.
treari-guide-card-militia = Las cartas naranjas son milicias: robots. Dale una a un héroe (■) y le
    suma fuerza, y muere en su lugar si lo vencen. También puede luchar sola, como tu combatiente de
    este turno.
treari-guide-card-weapon = Un Arma (†) da fuerza a un combatiente tuyo mientras viva. Como toda
    carta azul, es una acción: puedes jugar las que quieras.
treari-guide-card-bolt = Un Rayo destruye a un combatiente rival, por fuerte que sea, con sus
    milicias. Juégalo en tu turno o guárdalo para un atacante.
treari-guide-card-punch = Un Puñetazo deja grogui (zZ) a un combatiente: no puede atacar ni defender
    a nadie hasta que su dueño termine un turno.
treari-guide-card-shot = Un Balazo da o quita fuerza a un combatiente hasta que acabe el turno. Lo
    mejor es jugarlo en pleno ataque, para decidir un combate igualado.
treari-guide-card-healing = Una Curación devuelve vidas, pero ningún dado pasa de 6, y el que se
    pierde ya no vuelve.
treari-guide-card-shield = Un Escudo espera en tu mano. Cuando venga a por ti un atacante o una
    carta dañina, se te preguntará, y detiene a uno.
treari-guide-send = El atacante que llega a las vidas quita { $lives_per_hit }. El que topa con un
    combatiente lucha con él: muere el más débil, y los dos si empatan. Las flechas muestran quién
    va a por quién, y una carta en rojo moriría.
treari-guide-stunned = zZ marca a un combatiente grogui: no puede atacar ni bloquear hasta que su
    dueño termine un turno.
treari-guide-aim = La habilidad de este héroe actúa al llegar, y tú eliges sobre quién.
treari-guide-recap = Eso es Treari: saca un héroe cada turno, refuérzalo, ataca cuando los combates
    te favorezcan y guarda alguna carta para responder. Ahora prueba con tres o más, donde
    cualquiera puede salvar a cualquiera, o la edición de la casa, sin dos héroes iguales.

## For other rules than the standard ones

treari-guide-extra-field = Con estas reglas, quien juega en último lugar puede sacar
    { $last_seat_fields } más de lo normal en su primer turno, por haber esperado.
treari-guide-waiting = Con estas reglas, el combatiente que acaba de llegar (…) espera un turno
    antes de atacar.
treari-guide-most-attackers = Con estas reglas no puedes enviar a más de { $most_attackers } en un
    ataque.
treari-guide-targets-player = Con estas reglas solo se ataca a las vidas, y tu rival elige quién
    bloquea.
treari-guide-targets-field-first = Con estas reglas solo se llega a las vidas cuando cada defensor
    que no esté grogui ya tiene un atacante.
treari-guide-call-off = Tras este bloqueo eliges tú: o tu atacante lucha con quien lo bloquea, o lo
    retiras ileso.
treari-guide-when-turn = Un héroe que dice «Turno» actúa por sí solo al empezar cada turno de su
    dueño, mientras viva.
treari-guide-when-dies = Un héroe que dice «Muere» tiene la última palabra: su habilidad actúa
    cuando muere. Léela antes de matarlo.
treari-guide-when-wins = Un héroe que dice «Gana» le da algo a su dueño cada vez que gana un
    combate.
treari-guide-one-die = Con estas reglas, a partir de { $one_die_from } jugadores cada cual tiene un
    solo dado: la partida es corta y cada vida cuenta.
