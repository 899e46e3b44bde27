toy-event-laid = { $seat } lays a card.
toy-event-drew = { $seat } draws { $card }.
toy-event-turned = The cards are { $cards }. { $has_winner ->
        [no] It is a tie.
       *[yes] { $winner } scores.
    }
