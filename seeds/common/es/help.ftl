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
help-keys-text =
    Para jugar bastan las flechas, Enter, Esc y los números. Un número, del 1 al 8, siempre quiere
    decir «soy ese jugador». Cada carta y cada botón muestra además su propia tecla, que lo elige al
    momento. También sirve el ratón: déjalo sobre cualquier cosa para examinarla.
help-keys = Teclas
help-changed = cambiada
