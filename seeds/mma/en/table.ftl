mma-table-caption = lap { $lap } · first to { $goal } ★ wins
mma-table-caption-fight = lap { $lap } · { $one } v { $other }

## Cards

mma-table-face-attack = { $value } { $style ->
        [boxing] boxing
        [muay-thai] thai
        [wrestling] wrestle
        [judo] judo
       *[jiu-jitsu] jiu
    }
mma-table-face-power = power { $power }
mma-table-face-stops = stops
mma-table-face-up-to = up to { $value }
mma-table-face-support = { $type ->
        [stamina] fuel
        [strength] +{ $strength_bonus } to roll
        [morale] { $morale_per_trade } = { $trade_prestige } ★
        [bulk] may heal
       *[physio] heals { $physio_heals }
    }

## The board

mma-table-deck = Deck
mma-table-basket = Basket
mma-table-empty = empty
mma-table-own-count = { $doped ->
        [yes] ▲ Doping: { $count } of { $limit }
       *[no] Your hand: { $count } of { $limit }
    }
mma-table-no-style = no style
mma-table-out = out of the game
mma-table-injuries = injuries
mma-table-knockouts = KO
mma-table-your-attacks = Your attacks
mma-table-at-stake = ★ At stake ★
mma-table-stake-points = wins on points
mma-table-stake-finish = wins by KO
mma-table-stake-loss = loses by KO
mma-table-stake-refusal = if refused
mma-table-round = Round { $round }
mma-table-slot-fuel = { $place ->
        [1] fuel
       *[other] more fuel
    }
mma-table-slot-triad = technique { $place }
mma-table-forecast = { $player }: die + attacks
mma-table-belt = { $winners ->
        [one] The belt
       *[other] A draw
    }

## A turn

mma-table-speciality = { $player }, { $challenged ->
        [yes] you are challenged. First, pick your speciality.
       *[no] pick your speciality for the whole match.
    }
mma-table-speciality-detail = Your { $style } attacks (you hold { $count ->
        [0] none
       *[other] { $count }
    }) gain +{ $bonus } power, and you add +{ $against } when attacked in that style.
mma-table-draw = { $player }, will you draw a card?
mma-table-draw-deck = From the deck
mma-table-draw-basket = From the basket
mma-table-draw-none = Don't draw
mma-table-draw-blind = Nobody else will see which card it is.
mma-table-draw-dopes = You would hold over { $limit } cards: unless you then discard, that is doping.
mma-table-turn = { $player }, { $doped ->
        [yes] you hold too many cards: discard, or risk it?
       *[no] what will you do? (↓ to read your cards)
    }
mma-table-end = End turn
mma-table-end-detail = Your turn ends without a fight.
mma-table-doped = Doping: you hold { $count } cards and the limit is { $limit }.
mma-table-last-legs = One more KO puts you out of the game.
mma-table-no-cards = You have no cards.
mma-table-challenge = Challenge
mma-table-challenge-about = Pick a rival and see what is at stake. A challenge ends your turn.
mma-table-challenge-which = { $player }, whom do you challenge?
mma-table-challenge-detail = You risk { $stake } ★ and { $rival } risks { $rival_stake } ★. A refusal gives you { $refusal ->
        [0] nothing
       *[other] { $refusal } ★
    }.
mma-table-discard = Discard
mma-table-discard-about = Leave a card face up in the basket, where a rival may take it.
mma-table-discard-which = { $player }, which card goes to the basket?
mma-table-heal = Heal
mma-table-heal-about = Sacrifice stamina, strength, morale or bulk to heal injuries.
mma-table-heal-which = { $player }, which card do you sacrifice?
mma-table-heal-detail = You heal { $healed ->
        [one] one
       *[other] { $healed }
    }.
mma-table-bulk = Bulk roll
mma-table-bulk-detail =
    Show your bulk and roll with +{ $bonus } against a neutral die:
    { $heals }% to heal an injury, and { $loses }% to lose a card.
mma-table-trade = Trade
mma-table-trade-detail = Trade { $cards } morale for { $gain } ★.
mma-table-test = Test
mma-table-test-about = Demand a doping test of a rival who you think holds over { $limit } cards.
mma-table-test-which = { $player }, who must take the test?
mma-table-test-detail = If { $rival } { $in_fight ->
        [yes] began the fight with over { $limit } cards, you win it at once
       *[no] holds over { $limit } cards, each rival takes one of them
    }. If not, you lose { $cost ->
        [0] nothing
       *[other] { $cost } ★
    }.
mma-table-penalty = { $player }, take a card from { $cheat }.
mma-table-shed = { $player }, you hold { $count } cards: discard down to { $limit }.

## A fight

mma-table-answer = { $player }, { $rival } challenges you. Will you fight?
mma-table-accept = Accept
mma-table-accept-detail = You win { $points } ★ on points or { $finish } ★ by KO. Knocked out or retired, you lose { $loss } ★.
mma-table-refuse = Refuse
mma-table-refuse-detail = { $gain ->
        [0] Nobody wins or loses anything.
       *[other] { $rival } gains { $gain } ★ and you lose nothing.
    }
mma-table-gives-match = { $rival } would win the match!
mma-table-plan = { $player }, { $step ->
        [fuel] pick the fuel to burn in this round.
        [triad] pick technique { $place } of your triad. (U undoes)
       *[ready] ready to fight? (U undoes)
    }
mma-table-power-here = Its power here is { $power }.
mma-table-specialist = You give +{ $bonus } to { $rival }, a specialist.
mma-table-commit = Fight!
mma-table-commit-detail = Your cards go face down. They turn over once both triads are in.
mma-table-retire = Retire
mma-table-retire-detail = You lose the fight and { $loss } ★, and { $rival } gains { $gain } ★. It is not a KO.
mma-table-spoils = { $player }, take a card from { $rival }'s triad.
mma-table-keep = { $player }, which card do you keep? { $count ->
        [one] The rest goes to the basket.
       *[other] You may keep { $count }.
    }
mma-table-position = { $player }, where is round { $round } fought?
mma-table-position-detail = { $zone ->
        [distance] Nobody is on top. Distance attacks gain +{ $home } power.
        [clinch] You add +{ $bonus }. Clinch attacks gain +{ $home } power, and your rival may try an escape.
       *[ground] You add +{ $bonus }. Ground attacks gain +{ $home } power, and your rival may try an escape.
    }

## Scenes

mma-table-effect = { $effect ->
        [scores] ✓ scores
        [matched] ✗ no score
        [stopped] ✗ stopped
        [comes-off] ✓ works!
        [fails] ✗ fails
       *[unplayed] too late
    }
mma-table-die = die
mma-table-total = total
mma-table-ties = first a tie, on { $dice }
mma-table-no-roll = { $won ->
        [yes] Wins the round with no roll!
       *[no] The attack is stopped
    }
mma-table-round-won = { $victory ->
        [defence] { $winner } stops an attack and wins the round.
        [harmless] { $winner } wins { $high } to { $low } without attacking: a margin of { $margin }.
       *[roll] { $winner } wins { $high } to { $low }: a margin of { $margin }.
    }{ $injuries ->
        [0] {""}
        [one] {" "}{ $loser } suffers an injury.
       *[other] {" "}{ $loser } suffers { $injuries } injuries.
    }
mma-table-finish = { $finish ->
        [points] On points
        [ko] Knockout!
        [submission] Submission!
        [doping] Disqualified
        [draw] A draw
       *[retirement] Retirement
    }
mma-table-no-fight = No fight
mma-table-test-result = { $caught ->
        [yes] Positive!
       *[no] Clean
    }
mma-table-neutral = Neutral
mma-table-bulk-result = { $healed ->
        [yes] ✓ One injury fewer
       *[no] ✗ The injury stays
    }
