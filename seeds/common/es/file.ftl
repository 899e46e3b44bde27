file-in = { $file }: { $problem }
file-at = { $place }: { $problem }
file-at-line = línea { $line }, { $place }: { $problem }
file-cause-missing = no existe
file-cause-forbidden = sin permiso, o de solo lectura
file-cause-full = el disco está lleno
file-cause-folder = es una carpeta
file-cause-no-folder = hay un archivo en lugar de su carpeta
file-cause-other = el sistema dice «{ $detail }»
file-unreadable = No se puede leer: { $cause }.
file-too-big = Supera el límite de { $megabytes } MB.
file-not-text = No es un archivo de texto.
file-empty = Está vacío.
file-too-deep = Tiene demasiados niveles anidados.
file-not-json = No es un archivo de Sobremesa: no contiene JSON.
file-cut = Está cortado: le falta el final.
file-damaged = Está dañado en la línea { $line }.
file-newer = Es de un Sobremesa más nuevo (formato { $format }). Actualiza para abrirlo.
file-syntax = la línea { $line } no es TOML válido, que pide clave = valor y el texto entre comillas rectas: { $text }
file-twice = la línea { $line } repite algo que ya estaba definido: { $text }
file-no-preset = No hay ninguna variante ni archivo «{ $given }». Las variantes son { $presets }.
file-no-game = No dice de qué juego es. Empiézalo con una línea como game = "mma". Los juegos son { $games }.
file-unknown-game = No hay ningún juego «{ $given }». Los juegos son { $games }. { $hint }
file-other-game = Estas reglas son de { $game }, no de { $wanted }.
file-did-you-mean = ¿Querías decir «{ $word }»?
file-unknown-key = Esa clave no existe. { $hint }
file-outside-options = Esto va debajo de una línea que diga [options].
file-missing = Falta «{ $key }». { $hint }
file-not-among = «{ $given }» no vale; los valores posibles son { $allowed }. { $hint }
file-at-least = Tiene que ser { $limit } o más.
file-at-most = Tiene que ser { $limit } o menos.
file-bad-id = El identificador de una carta lleva de 1 a 32 letras, cifras o guiones.
file-want-number = Tiene que ser un número entero.
file-want-switch = Tiene que ser true o false.
file-want-text = Tiene que ser un texto entre comillas.
file-want-table = Tiene que ser una tabla de claves y valores.
file-want-other = Este valor no vale aquí.
file-players-crossed = min_players es mayor que max_players.
file-too-many-cards = Hay más de { $most } cartas.
file-too-few-cards = Faltan cartas: para repartir a max_players hacen falta { $needed } y hay { $cards }.
file-sound = { $file } son reglas válidas de { $game }: de { $fewest } a { $most } jugadores, { $cards ->
        [0] sin cartas
        [one] 1 carta
       *[other] { $cards } cartas
    }.
file-unchanged = Se juega igual que con las reglas estándar.
file-changed-option = { $option } = { $value } (estándar: { $usual })
file-new-card = Carta nueva, { $copies }× { $name }: { $text }
file-changed-card = Carta cambiada, { $copies }× { $name }: { $text }
file-removed-card = Carta retirada: { $card }
file-export-title = Reglas de { $game }. Cambia lo que quieras; si borras una opción, vale la estándar.
file-export-use = Pruébalas con: sobremesa check ARCHIVO, y luego sobremesa play { $game } --rules ARCHIVO
file-export-cards = Las cartas de abajo son todo el mazo. Borra la línea siguiente para que sean cambios al mazo estándar.
file-cause-closed = está cerrada
file-warning = Ojo: { $warning }
file-key-needs-quotes = línea { $line }: una clave con la letra { $letter } va entre comillas. Escribe "{ $word }".
file-unpacks-too-big = Descomprimido pasa del límite de { $megabytes } MB.
file-not-a-workbook = No es un libro XLSX, o está dañado o tiene contraseña.
file-save-as = Ese tipo de hoja de cálculo no se puede leer. Guárdala como XLSX o CSV.
file-no-header = No tiene ninguna lista bajo una fila de encabezados como «nombre» y «copias». Exporta una lista para ver cómo es.
file-list-no-game = Sus columnas no dicen de qué juego es. Exporta una lista para verlas todas.
file-row = fila { $row }
file-cell = fila { $row }, columna { $column } ({ $heading })
file-card-twice = La carta «{ $card }» ya está en la { $first }.
file-sheet-cards = Cartas
file-sheet-options = Opciones
file-column-text = texto (no se lee)
file-bad-ending = { $file }: el nombre tiene que acabar en una de estas: { $endings }.
file-hero = Héroe de fuerza { $strength }. { $text }
file-unwritable = No se puede escribir { $file }: { $cause }.
file-written = Escrito: { $file }
file-key-twice = La clave «{ $key }» aparece dos veces, con otras palabras o mayúsculas.
file-same-name = «{ $first }» y «{ $second }» son dos cartas con el mismo nombre, { $name }. Para cambiar la primera, escribe [cards.{ $first }].
file-exists = { $file } ya existe. Elige otro nombre, o añade --force para sustituirlo.
file-is-input = Estas reglas salen de { $file }, así que nunca se sustituye. Elige otro nombre.
