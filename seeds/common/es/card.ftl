card-and = { $first } { $second }
card-free-text = { $on_paper ->
        [yes] { $es }
       *[no] Solo en papel; aquí no se aplica: «{ $es }»
    }
card-free-text-face = + regla en papel
card-free-text-warning = El texto de reglas libre se imprime, pero la pantalla y el laboratorio juegan
    sin él: { $cards }{ $more ->
        [0] {""}
       *[other] , y { $more } más
    }.
