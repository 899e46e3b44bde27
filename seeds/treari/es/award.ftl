treari-award-rescues = { $player } acudió al rescate de { $saved } { $count ->
        [one] una vez
        [2] dos veces
       *[other] { $count } veces
    }.
treari-award-comeback = { $player } llegó a tener una sola vida, y ganó.
treari-award-knockouts = { $player } dejó fuera a { $count } rivales.
treari-award-blow = { $player } le quitó { $count } vidas a { $rival } en un solo ataque.
treari-award-champion = { $player } ganó { $count } combates con { $card }.
treari-award-defences = { $player } fue un muro: { $count } bloqueos y Escudos.
treari-award-lives = { $player } fue quien más vidas quitó atacando: { $count }.
treari-award-events = { $player } fue un imán para los sucesos: nadie robó más.
