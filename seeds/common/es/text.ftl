text-command-table = mesa
text-command-hand = mano
text-command-log = diario
text-command-rules = reglas
text-command-undo = deshacer
text-command-hint = pista
text-command-back = atrás
text-command-help = ayuda
text-command-quit = salir
text-help = Responde con el número de una opción o con una de sus palabras. En cualquier momento valen también { $commands }.
text-who-plays = ¿Quién juega? Escribe nombres y bots separados por comas, o una línea vacía para: { $usual }
text-curtain = Pasad el teclado a { $player }. Los demás, no miréis. { $player }, escribe { $digit }.
text-hide = Una línea vacía oculta tu mano.
text-hand = { $player } { $count ->
        [0] no tiene cartas.
        [one] tiene 1 carta:
       *[other] tiene { $count } cartas:
    }
text-no-hands = Este juego no tiene cartas: todo está sobre la mesa.
text-i-am = Soy { $player }
text-inactive = Ahora no. { $reason }
text-or-type = O dilo con tus palabras: { $example }
text-hint = Pista: { $reason } Una línea vacía lo hace.
text-empty = Escribe el número de una opción, una de sus palabras, o ayuda.
text-no-number = No hay opción { $given }. Van de la 1 a la { $last }.
text-no-word = Ninguna opción se llama «{ $given }». Escribe ayuda para repasarlas.
text-ambiguous = «{ $given }» vale para { $labels }. Escribe su número.
text-calls = Para apostar por quién gana, basta con escribir el número propio: { $players }.
text-command-pause = pausa
text-yes = sí
text-menu-help = Escribe el número de una fila o una de sus palabras. Añade + o - para cambiar su valor, o ? para saber más. También valen atrás, reglas, ayuda y salir.
text-menu-cancel = Una línea vacía vuelve atrás.
