toy-event-laid = { $seat } juega una carta.
toy-event-drew = { $seat } roba { $card }.
toy-event-turned = Las cartas son { $cards }. { $has_winner ->
        [no] Hay empate.
       *[yes] Puntúa { $winner }.
    }
