table-match-over = La partida ha terminado.
table-foreign-action = Esa jugada no es de este juego.
table-last-lap = Última vuelta
table-last-lap-called = La mesa acuerda que la vuelta { $lap } es la última.
table-everyone-look = Mirad todos
table-only-looks = Solo mira { $player }
table-watch = Mirad todos… (Enter para saltar)
table-curtain = Pasad el teclado a { $player }. Los demás, no miréis.
table-curtain-press = { $player }, pulsa { $digit }
table-new-card = nueva
table-bot-plays = Juega { $player }…
table-skip = Solo quedan bots: saltar al resultado
table-skipping = Los bots están terminando la partida…
table-hint = Pista: { $reason }
table-hint-digit-first = Para pedir una pista, pulsa antes tu número.
table-hint-not-now = Pide la pista cuando tengas una decisión en pantalla.
table-undone = Jugada deshecha.
table-undo-nothing = Todavía no hay nada que deshacer.
table-undo-draw = No se puede deshacer: ya se ha robado una carta.
table-undo-roll = No se puede deshacer: la suerte ya está echada.
table-undo-reveal = No se puede deshacer: ya se ha destapado algo secreto.
table-undo-secret = No se puede deshacer: { $player } ya ha decidido en secreto.
table-undo-other-version = No se puede deshacer: se jugó con las reglas de otra versión.
table-undo-bot = No se puede deshacer: los bots ya han decidido después.
table-undo-table = No se puede deshacer: un asiento ha cambiado de manos o se ha rendido.
table-conceded = { $seat } se rinde.
table-already-out = { $player } ya está fuera de la partida.
table-seat-changed = { $has_bot ->
        [yes] Un bot ocupa el asiento de { $seat }.
       *[no] Una persona ocupa el asiento de { $seat }.
    }
table-bot-needs-view = Un bot necesita la vista y las acciones legales del asiento que decide, que es el { $seat }.
