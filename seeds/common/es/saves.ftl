saves-summary = { $game }, { $stage }. { $measure }: { $standings }
saves-lap = vuelta { $lap }
saves-over = terminada
saves-unopenable = ✗ no se puede abrir: { $file }
saves-reading = Leyendo…
saves-none = Todavía no hay partidas guardadas.
saves-none-unfinished = No hay ninguna partida a medias que retomar.
saves-resume = Continuar esta partida
saves-replay = Ver la repetición
saves-delete = Borrarla
saves-sure = ¿Borrar esta partida? No se podrá recuperar.
saves-really-delete = Sí, borrarla
saves-not-deleted = No se ha podido borrar: { $cause }.
saves-foreign = No es una partida de Sobremesa.
saves-unknown-game = Es una partida de «{ $game }», un juego que esta versión no tiene.
saves-incomplete = Le faltan los jugadores o el marcador.
saves-impossible = Describe una partida imposible ({ $detail }).
saves-failing = Sin guardar: { $cause }. Seguid; se reintenta solo.
saves-copied = Otro programa ha cambiado esta partida; la vuestra se guarda como copia.
saves-how-to-resume = La partida está guardada. Sigue con Continuar, en el menú, o con: sobremesa resume "{ $path }"
saves-rescued = La partida no se ha podido guardar en su sitio y está en un archivo temporal: sobremesa resume "{ $path }"
saves-lost = Las últimas jugadas no se han podido guardar en ningún sitio: { $cause }.
saves-lock = { $cause } ({ $file })
saves-unknown-move = una de sus jugadas no es de este juego
saves-review = Analizarla
saves-edition = { $edition ->
        [standard] estándar
        [house] de la casa
        [quick] rápida
       *[other] otras reglas
    }
saves-guided = guiada
saves-circuit = circuito, { $step }.º
saves-cup = copa
saves-practice = práctica
saves-older = Partidas anteriores…
saves-out = fuera
saves-last-news = Dónde lo dejasteis
saves-whose-turn = Le toca decidir a { $player }.
saves-go-on = ▶ Seguir
