bot-unread = No se puede leer el bot { $file }: { $cause }.
bot-command-line-only = El archivo de un bot solo se indica en la línea de órdenes: sobremesa play JUEGO --players Ana,bot:ARCHIVO.py
bot-failed = { $line ->
        [none] { $file }
       *[other] { $file }, línea { $line }
    }: { $what }
bot-no-move = no tiene la función move(view, legal, seed).
bot-raised = { $detail ->
        [none] ha lanzado { $type }.
       *[other] ha lanzado { $type }: { $detail }
    }
bot-returned = { $detail ->
        [none] move ha devuelto un valor de tipo { $type }
       *[other] move ha devuelto { $detail }
    }, que no está en legal.
bot-slow = seguía pensando al cabo de { $seconds } s. Con --bot-seconds se da más tiempo a cada jugada.
bot-died = su proceso ha terminado sin responder.
bot-when = Ha sido en la jugada { $move } de la partida con semilla { $seed }.
bot-repeat = Para repetirlo con las mismas reglas ({ $rules }): { $flags }
bot-unseated = Por { $name } jugaba el archivo { $file }. Una partida guardada nunca ejecuta un archivo. Para volver a sentarlo: sobremesa resume PARTIDA --bot RUTA/{ $file }
bot-seat-again = Para volver a sentar a tu bot, añade su ruta a esa orden: { $flags }
bot-too-many = { $seats ->
        [0] En esta partida no jugaba ningún archivo, así que sobra --bot.
        [one] En esta partida solo jugaba un archivo, así que admite un solo --bot.
       *[other] En esta partida jugaban { $seats } archivos, así que no admite más --bot.
    }
bot-stopped = { $name } no puede jugar
bot-retry = Probar otra vez
bot-retry-note = El archivo se lee de nuevo, así que puedes arreglarlo antes. La partida sigue guardada tal cual.
bot-stand-in = Que siga el { $bot }
bot-versus = { $verdict ->
        [stronger] { $player } es más fuerte que { $rival }
        [weaker] { $player } es más débil que { $rival }
       *[unknown] No queda probado que { $player } sea más fuerte ni más débil que { $rival }
    }: ganó { $wins } de las { $decided } partidas que se llevó uno de los dos, el { $share } % [{ $low } – { $high }].
