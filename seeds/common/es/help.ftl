help-keys = Teclas

    • Flechas: moverse por cartas y botones
    • Enter: elegir, o seguir
    • Esc: volver, tapar la mano, pausa
    • Del 1 al 8: «ese asiento soy yo», y nada más
    • Espacio: tapar la mano al instante
    • H o F2: una pista
    • L o F3: el diario
    • U o F4: deshacer
    • ? o F1: este reglamento
    • Ctrl+C: salir; la partida queda guardada
help-sources = Cada regla dice de quién es: «autor» está en el reglamento original, «lectura» es cómo entendemos un pasaje dudoso y «añadida» cubre un hueco. Todas las listas de cartas son añadidas.
help-author = autor
help-reading = lectura
help-added = añadida
help-cards = Las cartas
help-card = { $number }/{ $total } { $name } ({ $copies ->
        [one] 1 copia
       *[other] { $copies } copias
    }). { $text }
help-how = Cómo se juega
help-house = regla de la casa
help-keys-text =
    Para jugar bastan las flechas, Enter, Esc y los números. Un número, del 1 al 8, siempre quiere
    decir «soy ese jugador». Cada carta y cada botón muestra además su propia tecla, que lo elige al
    momento. También sirve el ratón: déjalo sobre cualquier cosa para examinarla.
