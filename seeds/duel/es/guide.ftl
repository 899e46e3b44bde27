duel-guide-welcome = Cada cuerpo tiene cinco partes: cabeza, brazos, centro, piernas y pies.
    Gana quien alcance antes las cinco de su rival. La pista te propone siempre
    una buena jugada, pero decides tú.
duel-guide-attack = Un lance empieza con un ataque. Apunta con las flechas y pulsa Enter, o
    dilo por escrito: «atacar cabeza». Tu rival podrá defenderse o devolverte el golpe.
duel-guide-answer = Te atacan. Si defiendes, paras el golpe. Si contraatacas, quedan los dos
    ataques en el aire y llegan al final del lance, primero el suyo. Debajo de los
    botones lees qué pasaría.
duel-guide-reckoning = Ahora, la cuenta: Alma fría dice dos números; Enigma, una operación, y
    Resolo los trocea y opera. Si sale par, hay turno extra para quien atacó; si sale impar, para
    su rival.
duel-guide-extra = El turno extra es tuyo. Ataca otra parte (»), y esta vez no hay respuesta, o ponte
    una guardia (◆), que detiene un ataque, incluso uno que ya esté en el aire.
duel-guide-landing = Al final del lance, los ataques llegan en el orden en que se dijeron. Una parte
    herida (×) no se cura ni se vuelve a atacar. Quien muere ya no golpea.
duel-guide-guard = Una guardia (◆) se queda en su parte hasta que detiene un ataque. Para herir ahí
    hacen falta dos golpes.
duel-guide-onlookers = Con dos jugadores, el azar hace la cuenta. Con más, los papeles son para quienes
    miran, y antes para quienes han muerto: Resolo casi siempre puede elegir el
    resultado, y así se cobra su venganza.
