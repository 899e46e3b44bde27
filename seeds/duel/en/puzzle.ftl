duel-puzzle-bout = Win this bout: one move gives you clearly the best chance.
duel-puzzle-bout-clue = A counter-attack reaches only a part beside the one attacked, and a part with no neighbour left cannot be defended.
duel-puzzle-bout-odds = With best play on both sides it wins the bout { $percent }% of the time{ $best ->
        [yes] .
       *[no] , and another move does better.
    }
duel-puzzle-odd = You are Resolo. Make it odd, with pieces that you type yourself.
duel-puzzle-odd-clue = You may regroup and reorder the digits. Watch each piece's last one.
duel-puzzle-odd-even = That is even.
duel-puzzle-odd-why = { $operation ->
        [multiply] A product is odd only if every piece ends in an odd digit.
        [divide] A quotient is rounded up, so a small piece divided by a larger one always gives 1.
       *[other] A sum or a difference is odd when an odd number of its pieces end in an odd digit.
    }
