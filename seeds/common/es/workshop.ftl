workshop-game = Juego
workshop-readings = Cambiar lecturas en el reglamento
workshop-readings-note = Donde el original es dudoso, el reglamento muestra las otras formas de leerlo. Tab va a una y F la cambia.
workshop-save = Guardar estas reglas con un nombre
workshop-save-note = Desde entonces se ofrecen allí donde se eligen reglas.
workshop-save-ask = ¿Cómo se van a llamar estas reglas?
workshop-accept = Aceptar
workshop-bad-name = Usa solo letras, cifras, espacios y guiones, o prueba con otro nombre.
workshop-name-taken = Ya hay unas reglas que se llaman «{ $name }».
workshop-edit = Editarlas en una hoja de cálculo
workshop-edit-note = Una lista con una fila por carta. Cámbiala, añade las tuyas y guarda: el Taller la vuelve a leer cada vez.
workshop-edit-done = La lista es { $file }. Cámbiala y guárdala; el laboratorio y el PDF la vuelven a leer cada vez.
workshop-list-name = mi { $game }
workshop-open = Abrir una lista de cartas o de reglas
workshop-open-note = Un archivo XLSX, CSV o TOML, esté donde esté.
workshop-open-ask = Escribe dónde está el archivo, o arrástralo a esta ventana.
workshop-seats = Jugadores por prueba
workshop-seats-note = Cuántos bots se sientan a cada mesa del laboratorio.
workshop-seats-value = { $value }
workshop-matches = Partidas de prueba
workshop-matches-note = Más partidas tardan más, y dejan ver diferencias más pequeñas.
workshop-matches-value = { $value }
workshop-lab = ▶ ¿Está equilibrado?
workshop-lab-note = Los bots juegan muchas veces con estas reglas, y el informe dice qué es injusto, largo o peso muerto.
workshop-paper = Papel
workshop-paper-note = Las cartas miden 63×88 mm en los dos.
workshop-paper-value = { $value ->
        [letter] Carta
       *[a4] A4
    }
workshop-print = ▶ Preparar para imprimir
workshop-print-note = Un PDF en tus documentos, con todas las cartas, una hoja de ayuda y el reglamento.
workshop-play = ▶ Jugar con estas reglas
workshop-play-note = Ir a la mesa con ellas.
