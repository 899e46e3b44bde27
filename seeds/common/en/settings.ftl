settings-language = Language
settings-language-value = English
settings-language-note = Pulsa Enter para jugar en español.
settings-theme = Colours
settings-theme-note = Colour never carries a meaning alone, so pick what is easiest on the eyes.
settings-animations = Animations
settings-animations-value = { $value ->
        [yes] on
       *[no] off
    }
settings-bot_pace = Bots' pace
settings-bot_pace-value = { $value ->
        [slow] slow
        [fast] fast
        [instant] no pauses
       *[normal] normal
    }
settings-bot_pace-note = How long each of a bot's moves stays on the table.
settings-damaged = Using the default settings; your settings.json is kept. { $problem }
settings-foreign = It does not hold Sobremesa's settings.
settings-bad-value = Its "{ $key }" is not a value that we know.
settings-not-stored = The settings cannot be saved: { $cause }.
settings-theme-value = { $value ->
        [light] light
        [contrast] high contrast
        [terminal] the terminal's own
       *[dark] dark
    }
settings-animations-note = Blows, bolts, rolling dice and turning cards. Any key skips one.
settings-table_talk = Table talk
settings-table_talk-value = { $value ->
        [yes] on
       *[no] off
    }
settings-table_talk-note = The named rivals gloat and grumble. They never tell a secret.
settings-language-offer = To play in Spanish, press E
settings-tips = Tips
settings-tips-value = { $value ->
        [yes] on
       *[no] off
    }
settings-tips-note = One line explains each mechanic, the first time that a person meets it.
