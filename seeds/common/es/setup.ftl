setup-start = ▶ Empezar la partida
setup-start-note = Empieza el asiento 1. El número de tu asiento es también la tecla que significa «soy yo».
setup-guide = ? Aprender con una partida guiada
setup-guide-note = Unos cinco minutos contra un bot fácil, con cada regla explicada cuando hace falta.
setup-add = + Añadir un asiento
setup-add-note = Para otra persona, o para un bot.
setup-rotate = ↑ Correr todos un asiento
setup-rotate-note = Quien va primero pasa al final.
setup-rules = Reglas
setup-rules-broken = ✗ tiene errores
setup-own-rules = Tus propias reglas: { $summary }. El Taller lo detalla todo, y ? abre su reglamento.
setup-preset-standard = estándar
setup-preset-quick = rápida
setup-preset-fair = imparcial
setup-preset-no-refill = sin reponer
setup-preset-big-hands = manos grandes
setup-preset-even-start = salida igualada
setup-options = Opciones
setup-options-changed = { $count ->
        [0] sin cambios
        [one] 1 cambio
       *[other] { $count } cambios
    }
setup-title = Preparar la mesa · unos { $minutes } minutos
setup-shuffle = ↕ Sortear los asientos
setup-shuffle-note = El azar decide dónde se sienta cada cual, y quién empieza.
setup-preset-house = edición de la casa
setup-option-note = Lo habitual: { $usual }

    En un archivo de reglas: { $option }
setup-options-note = Cambia cualquier número o interruptor del juego. Los archivos de reglas y las listas de cartas de { $folder } se ofrecen en Reglas.
setup-given = las tuyas
setup-rival = rival { $rank } de { $rivals }
setup-remove = − Quitar este asiento
setup-remove-note = Los que van detrás suben un puesto.
setup-seat-note = Enter elige a una persona, un bot o un rival; izquierda y derecha, también. O escribe un nombre sin más.
setup-who = ¿quién?
setup-seat-empty = Todavía no hay nadie en el asiento { $seat }.
setup-unfit = solo de { $fewest } a { $most }
setup-new-to-game = Este juego es nuevo para { $names }. Durante la partida, ? abre las reglas.
setup-new-to-edition = Esta edición es nueva para { $names }. Esto es lo que cambia:
setup-deal = ▶ A jugar
setup-for = Para { $count }:
setup-minutes = unos { $minutes } min
