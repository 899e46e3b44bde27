history-people = Personas
history-people-note = Las victorias, puntuaciones, piques y estrellas de cada cual. Aquí se cambia un nombre o un aspecto.
history-cups = Copas
history-cups-note = El palmarés, y las copas que quedaron a medias.
history-matches = Partidas
history-matches-note = Las partidas se guardan solas. Aquí puedes retomarlas, verlas de nuevo, analizarlas o borrarlas.
history-no-cups = Todavía no se ha jugado ninguna copa.
history-forgotten = (sin nombre)
