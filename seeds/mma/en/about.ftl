mma-about-name = MMA
mma-about-blurb = Challenge your rivals, hide three techniques a round and fight your way to the top.
mma-about-facts = 2 to 6 players · 20 to 45 minutes
mma-about-standing = Prestige
mma-about-ending-prestige = The first to reach the prestige of a champion.
mma-about-ending-last-standing = The last fighter left standing.
mma-about-ending-lap-limit = The most prestige after the last lap.
mma-about-preset-standard = The whole game, to 15 prestige.
mma-about-preset-quick = A shorter race: 10 prestige wins.
mma-about-preset-no-refill = No drawing after a fight, as in the original. Slower.
mma-about-preset-house = To 10. Every refusal scores, a defence works once and doping helps.
mma-about-suits = { $players ->
        [2] suits you
        [3] suits you
        [4] suits you
       *[other] most only watch
    }
mma-about-changes-house =
    • { $prestige_to_win } prestige wins the match.
    • Every refusal scores for the challenger, so nobody can stall.
    • You can fight with no fuel.
    • A defence that works is spent.
    • A fighter who holds over { $hand_limit } cards is doped, rolls extra dice and keeps the best.
    • From { $newcomers_first_from } players up, the first challenges go to those who have not played yet.
mma-about-changes-standard =
    • It takes { $prestige_to_win } prestige to win.
    • A refusal does not always score.
    • Every round needs fuel.
    • A defence that works is kept.
    • Doping brings no extra dice.
    • Anyone can be challenged from the first turn.
