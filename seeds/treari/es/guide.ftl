treari-guide-welcome = Esto es Treari. Tu dado marca tus vidas, y gana quien conserve alguna al final.
    Esta partida corta dura { $max_laps } turnos por cabeza; después gana quien tenga más. La pista señala
    una buena jugada: Intro la hace, y ← → enseñan las demás.
treari-guide-turn = Saca un héroe por turno: su número es su fuerza, y su texto dice qué más hace.
    Juega las demás cartas que quieras, porque tu mano se repone. Desde tu segundo turno también
    puedes atacar.
treari-guide-card-militia = Una milicia es un robot. Dásela a un héroe: le suma fuerza y muere en su
    lugar.
treari-guide-send = Envía a cada combatiente a por las vidas del rival, para quitarle una, o a luchar
    con uno de los suyos. La previsión dice cómo acabaría, pero tu rival aún puede bloquear o jugar
    una carta.
treari-guide-defend = ¡Te atacan! Si bloqueas con un combatiente, luchan los dos: muere el más débil,
    y ambos si empatan. También puedes jugar una carta o encajar el golpe.
treari-guide-event = Las cartas verdes son sucesos. Afectan a todos en cuanto se roban.
treari-guide-recap = Eso es Treari: saca un héroe en cada turno, ataca cuando los combates te
    favorezcan y guarda una carta para responder. Con tres o más, cualquiera puede salvar a
    cualquiera.
