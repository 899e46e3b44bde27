workshop-game = Juego
workshop-readings = Cambiar lecturas
workshop-readings-note = Los puntos del original que se pueden leer de otra forma, cada uno con su regla. Nuestras demás lecturas son fijas.
workshop-save = Guardar estas reglas con un nombre
workshop-save-note = Desde entonces se ofrecen allí donde se eligen reglas.
workshop-save-ask = ¿Cómo se van a llamar estas reglas?
workshop-accept = Aceptar
workshop-bad-name = Usa solo letras, cifras, espacios y guiones, o prueba con otro nombre.
workshop-name-taken = Ya hay unas reglas que se llaman «{ $name }».
workshop-edit = Editarlas en una hoja de cálculo
workshop-edit-note = Una lista con una fila por carta. Cámbiala, añade las tuyas y guarda: el Taller la vuelve a leer cada vez.
workshop-edit-done = Cámbiala y guárdala; el Taller la sigue. La lista es { $file }
workshop-list-name = mi { $game }
workshop-open = Abrir una lista de cartas o de reglas
workshop-open-note = Una hoja de cálculo, un CSV o un TOML, esté donde esté.
workshop-open-ask = Estás en { $folder }. Elige un archivo arriba, escribe aquí un archivo o una carpeta, o arrástralo a esta ventana.
workshop-seats = Jugadores por prueba
workshop-seats-note = Cuántos bots se sientan a cada mesa del laboratorio.
workshop-seats-value = { $value }
workshop-matches = Partidas de prueba
workshop-matches-note = Más partidas tardan más, y dejan ver diferencias más pequeñas.
workshop-matches-value = { $value }
workshop-lab = ▶ ¿Está equilibrado?
workshop-lab-note = Los bots juegan muchas veces con estas reglas y con las de partida. El informe dice qué es injusto, largo o peso muerto.
workshop-print = ▶ Preparar para imprimir
workshop-print-note = Un PDF con todo lo necesario para jugar en papel: las reglas, las hojas y las cartas.
workshop-play = ▶ Jugar con estas reglas
workshop-play-note = Ir a la mesa con ellas.
workshop-check = Errores y cambios
workshop-check-note = Cada error, todo lo que no se ha leído y cada cambio, enteros. Se pone al día cada vez que guardas el archivo.
workshop-errors = { $count ->
        [one] 1 error
       *[other] { $count } errores
    }
workshop-doubts = { $count ->
        [one] 1 duda
       *[other] { $count } dudas
    }
workshop-changes = { $count ->
        [0] sin cambios
        [one] 1 cambio
       *[other] { $count } cambios
    }
workshop-errors-title = { $count } que corregir para poder jugar
workshop-doubts-title = { $count }: se puede jugar, pero ¿es lo que querías?
workshop-changes-title = Frente a «{ $start }»: { $count }
workshop-keep = Conservar este archivo entre mis reglas
workshop-keep-note = Se ofrecerá una copia allí donde se eligen reglas, y el Taller seguirá con ella. Tu archivo no se toca.
workshop-keep-done = Desde ahora, edita la copia, que se abre aquí: { $file }
workshop-yours = tus reglas
workshop-mend-first = El archivo tiene errores, así que no se ha escrito nada. Están en «Errores y cambios», en el Taller.
workshop-picture-taken = En tu carpeta de reglas ya hay otra imagen llamada «{ $picture }». Cámbiale el nombre a esta.
