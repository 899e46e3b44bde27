settings-language = Idioma
settings-language-value = Español
settings-language-note = Press Enter to play in English.
settings-theme = Colores
settings-theme-note = El color nunca es la única pista, así que elige lo que veas mejor.
settings-animations = Animaciones
settings-animations-value = { $value ->
        [yes] sí
       *[no] no
    }
settings-bot_pace = Ritmo de los bots
settings-bot_pace-value = { $value ->
        [slow] lento
        [fast] rápido
        [instant] sin pausas
       *[normal] normal
    }
settings-bot_pace-note = Cuánto se queda en la mesa cada jugada de un bot.
settings-damaged = Se usan los ajustes de fábrica; tu settings.json se conserva. { $problem }
settings-foreign = No contiene ajustes de Sobremesa.
settings-bad-value = El valor de «{ $key }» no es válido.
settings-not-stored = No se pueden guardar los ajustes: { $cause }.
settings-theme-value = { $value ->
        [light] claros
        [contrast] alto contraste
        [terminal] los del terminal
       *[dark] oscuros
    }
settings-animations-note = Golpes, rayos, dados y cartas que se voltean. Cualquier tecla los salta.
settings-table_talk = Comentarios
settings-table_talk-value = { $value ->
        [yes] sí
       *[no] no
    }
settings-table_talk-note = Los rivales con nombre presumen y refunfuñan. Nunca cuentan un secreto.
settings-language-offer = Para jugar en español, pulsa E
settings-tips = Consejos
settings-tips-value = { $value ->
        [yes] sí
       *[no] no
    }
settings-tips-note = Una línea explica cada mecánica, la primera vez que una persona se la encuentra.
