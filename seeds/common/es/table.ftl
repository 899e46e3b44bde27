table-match-over = La partida ha terminado.
table-foreign-action = Esa jugada no es de este juego.
table-last-lap = Última vuelta
table-last-lap-called = La mesa acuerda que la vuelta { $lap } es la última.
table-everyone-look = Mirad todos
table-curtain = Pasad el teclado a { $player }. Los demás, no miréis.
table-curtain-press = { $player }, pulsa { $digit }
table-new-card = nueva
table-bot-plays = Juega { $player }.
table-skip = Solo quedan bots: saltar al resultado
table-skipping = Los bots están terminando la partida.
table-hint = Pista: { $reason }
table-seconds-left = Tiempo: { $seconds } s.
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
table-only-looks = Solo mira { $player }
table-space-hides = Espacio oculta
table-hurry = Saltar hasta mi turno
table-recap = Mientras tanto:
table-confirm = { $choice }: ¿seguro? { $detail }
table-confirm-no = No
table-confirm-yes = Sí, adelante
table-curtain-which-key = { $player }, solo el número { $digit } abre la cortina. En algunos teclados va con Mayús.
table-inspect-keys = ←→ Siguiente · Esc Cerrar
table-hint-digit-first = Antes di quién eres, con tu número.
table-hint-not-now = Eso tiene que esperar a que te toque elegir.
table-edition = { $edition ->
        [standard] estándar
        [house] de la casa
        [guide] guía
       *[other] reglas propias
    }
table-step = { $again ->
        [yes] Repetición, paso { $step } de { $steps }.
       *[no] Paso { $step } de { $steps }.
    }
table-skip-steps = Saltar el resto
table-look-now = La mano ya está oculta. Mirad todos la pantalla.
table-look-press = Pulsad Enter cuando miréis todos
table-news-for = Desde la última vez que miró { $player }:
table-nothing-to-repeat = Todavía no hay ningún resultado que repetir.
table-not-shown-yet = Los demás aún no lo han visto.
table-enter-skipped = Ese Enter iba muy seguido del anterior y no cuenta como jugada. Espera un momento.
table-tip = Consejo: { $tip }
table-called = { $player } apuesta por { $backed }. Con otro { $digit } cambia de bando.
table-calls-settled = { $hits ->
        [0] { $misses ->
            [one] { $wrong } falla su apuesta.
           *[other] { $wrong } fallan sus apuestas.
        }
        [one] { $right } acierta su apuesta{ $misses ->
            [0] {"."}
           *[other] ; { $wrong }, no.
        }
       *[other] { $right } aciertan sus apuestas{ $misses ->
            [0] {"."}
           *[other] ; { $wrong }, no.
        }
    }
table-award-calls = { $player } tuvo el mejor ojo, con { $count ->
        [one] 1 apuesta acertada.
       *[other] { $count } apuestas acertadas.
    }
