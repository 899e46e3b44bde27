kit-made-from = Una versión de { $game }.
kit-players = { $fixed ->
        [one] { $min_players } personas
       *[other] De { $min_players } a { $max_players } personas
    }
kit-parts-title = Qué hace falta
kit-parts = { $players }, y la baraja de { $cards } cartas.
kit-printing-title = Cómo se monta
kit-printing = Imprime a tamaño real, { $two_sided ->
        [yes] a doble cara y girando por el lado largo.
       *[no] a una cara.
    }{ $sheets ->
        [yes] {" "}Recorta las hojas por su marco.
       *[no] {""}
    }{ $cards ->
        [yes] {" "}Recorta las cartas por las marcas.{ $two_sided ->
                [yes] {""}
               *[no] {" "}La última página trae sus dorsos, que son opcionales: imprímela las veces que haga falta y pégala por detrás.
            }
       *[no] {""}
    }
kit-take-out = Quita de tus cartas anteriores
kit-put-in = Añade, de estas páginas
kit-none = Ninguna.
kit-rulebook = El reglamento
kit-rulebook-about = El mismo juego en breve, regla por regla, para cuando surja una duda. El procedimiento completo es el de los pasos anteriores. Se omiten las reglas que aquí no hacen falta, así que faltan algunos números.{ $free_text ->
        [yes] {" "}Algunas cartas llevan una regla escrita por quien las creó. Si contradice estas páginas, manda la carta.
       *[no] {""}
    }

kit-lacking = A la letra del PDF le falta «{ $letters }», de «{ $name }». Se imprime como «{ $printed }».
kit-no-changes = No hay cartas nuevas ni cambiadas, así que el PDF no trae ninguna.
kit-no-picture = Se imprimen sin su imagen, que no está junto a la lista: { $cards }.
kit-bad-picture = «{ $picture }» no es una imagen PNG o JPG, o está dañada. Guárdala otra vez desde un editor de imágenes.
kit-huge-picture = «{ $picture }» tiene demasiados píxeles. Guarda una copia más pequeña: con 680 × 450 se llena el hueco de la carta.

## La página del Taller

kit-title = Para imprimir
kit-make = ▶ Crear el PDF
kit-make-note = Se guarda en tus documentos y se abre.
kit-paper = Papel
kit-paper-note = Las cartas miden 63×88 mm en los dos.
kit-paper-value = { $value ->
        [letter] Carta
       *[a4] A4
    }
kit-ink = Tinta
kit-ink-note = Con poca tinta, todo son líneas negras sobre blanco, sin dibujos.
kit-ink-value = { $value ->
        [low] poca tinta
       *[colour] a todo color
    }
kit-cards = Cartas
kit-cards-note = Si ya imprimiste esa edición, basta con las cartas cambiadas. El PDF dice cuáles hay que quitar.
kit-cards-value = { $value ->
        [changed] distintas de { $start }
       *[all] todas
    }
kit-sides = Caras
kit-sides-note = A doble cara, cada página de cartas va seguida de sus dorsos. Gira por el lado largo.
kit-sides-value = { $value ->
        [two] doble cara
       *[one] una cara
    }
