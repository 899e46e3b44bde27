duel-about-name = Five Parts
duel-about-blurb = A duel of words. Hit all five parts of each rival, while a sum decides who strikes again.
duel-about-facts = 2 to 8 players · 5 to 30 minutes
duel-about-standing = Parts left
duel-about-bouts = Bouts
duel-about-ending-last-alive = The last one alive.
duel-about-ending-lap-limit = Fewest hits after the last lap.
duel-about-preset-standard = The onlookers take the roles, and Resolo can pick a side.
duel-about-preset-fair = A coin assigns even and odd after Resolo has spoken.
duel-about-preset-quick = Chance plays every role.
duel-about-preset-house = Blows reach only the next part, defending tires you, and the roles vote. Two play best of three.
duel-about-suits = { $players ->
        [2] sums by chance
        [3] suits you
        [4] suits you
       *[other] ideal
    }
duel-about-changes-house =
    • A counter-attack reaches only a neighbouring part, and only it brings a reckoning.
    • Nobody defends twice running, or a part with no whole neighbour.
    • In the extra turn, defending blocks the blow.
    • Each of the three roles has a vote on who gets the extra turn.
    • Two players fight until one has won { $bouts_to_win } bouts.
duel-about-changes-standard =
    • A counter-attack can reach any part, and every exchange has a reckoning.
    • You can defend as often as you like.
    • Resolo's result alone says who gets the extra turn.
    • One bout decides.
