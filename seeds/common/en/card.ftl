card-and = { $first } { $second }
card-free-text = { $on_paper ->
        [yes] { $en }
       *[no] On paper only, and left out of play here: “{ $en }”
    }
card-free-text-face = + a rule on paper
card-free-text-warning = Free rule text is printed, but the screen and the lab play without it:
    { $cards }{ $more ->
        [0] {""}
       *[other] , and { $more } more
    }.
