treari-guide-welcome = Esto es Treari. Los dados son tus vidas, y gana quien conserve alguna cuando
    nadie más tenga. Saca superhéroes al campo y envíalos a por el dado rival. Las pistas te irán
    señalando una buena jugada.
treari-guide-turn = En tu turno puedes sacar { $combatants_per_turn ->
        [one] un combatiente
       *[other] { $combatants_per_turn } combatientes
    }, jugar las acciones que quieras y atacar una vez (en la primera vuelta no se ataca). Gasta sin
    miedo: tras cada turno, todas las manos se reponen hasta { $refill_to }.
treari-guide-colours = Las cartas grises (★) son héroes, y su número es su fuerza. Las naranjas (■)
    son milicias: robots que refuerzan a un héroe y mueren en su lugar. Las azules (») son acciones.
    Recórrelas con ← → para leerlas.
treari-guide-attack = Ya puedes atacar. Cada combatiente que envíes irá a por las vidas del rival o
    a por uno de sus combatientes. Atacar no cansa: en el turno rival podrá bloquear igualmente.
treari-guide-target = Si llega a las vidas, quita { $lives_per_hit }. Si va a por un combatiente,
    muere el más débil, y los dos si empatan. El centro de la mesa te dice qué pasaría: ✗ marca a
    quien moriría.
treari-guide-defend = ¡Te atacan! Puedes bloquear a cada atacante con un combatiente libre, que
    luchará en lugar del objetivo, o jugar acciones. Bloquear no gasta cartas, pero mira antes quién
    moriría.
treari-guide-meddle = Cualquiera puede responder a un ataque, incluso quien lo lanza: un Balazo a
    tiempo da la vuelta a un combate. Con más gente en la mesa, también puedes defender a otra
    persona.
treari-guide-shield = Un Rayo, un Puñetazo o un Balazo que resta se pueden parar con un Escudo antes
    de que lleguen. El Escudo también detiene a un atacante: decide cuándo te hace más falta.
treari-guide-combat = En un combate se suma todo: la fuerza de la carta, sus milicias (■), sus armas
    (†), los Balazos y su habilidad. Si pierde alguien con milicia, muere la milicia y el héroe
    sigue.
treari-guide-event = Las cartas verdes (✦) son sucesos. Nunca llegan a una mano: se enseñan, afectan
    a toda la mesa y se roba otra carta. Ninguno quita la última vida; eso solo lo hace un ataque.
