mma-table-caption = lap { $lap } · first to { $goal } ★ wins
mma-table-caption-fight = lap { $lap } · round { $round } · { $position }
mma-table-face-style = { $style ->
        [boxing] box
        [muay-thai] thai
        [wrestling] wrestle
        [judo] judo
       *[jiu-jitsu] jiu
    }

## Cards

mma-table-face-stops = stops { $what }
mma-table-face-up-to = up to { $value }
mma-table-face-support = { $type ->
        [stamina] fuel
        [strength] +{ $strength_bonus } to roll
        [morale] { $morale_per_trade } = { $trade_prestige } ★
        [bulk] may heal
       *[physio] heals { $physio_heals }
    }
mma-table-face-dead = no use
mma-table-short-name = { $name ->
        [catch-and-sweep] Catch
        [double-leg] Double
        [foot-sweep] Sweep
        [ground-and-pound] Pound
        [hip-escape] Escape
        [posture-up] Posture
        [rear-naked-choke] Choke
        [single-leg] Single
       *[other] {""}
    }
mma-table-power-sum = Power { $total }: { $value } on the card{ $zone ->
        [0] {""}
       *[other] , +{ $zone } in its home zone
    }{ $speciality ->
        [0] {""}
       *[other] , +{ $speciality } as a speciality
    }.

## The board

mma-table-deck = Deck
mma-table-basket = Basket
mma-table-empty = empty
mma-table-own-count = { $doped ->
        [yes] ▲ Doping:
       *[no] Your hand:
    } { $count } of { $limit }
mma-table-no-style = no style
mma-table-out = out of the game
mma-table-out-short = out
mma-table-fighter = { $prestige } prestige, { $style }, { $injuries ->
        [0] no injuries
        [one] one injury
       *[other] { $injuries } injuries
    }{ $knockouts ->
        [0] {""}
       *[other] , { $knockouts } KO suffered
    }, { $fan ->
        [none] no cards
        [few] a few cards
        [some] several cards
       *[many] many cards
    }.
mma-table-injuries-short = { $count ->
        [one] 1 injury
       *[other] { $count } injuries
    }
mma-table-knockouts-short = { $count } KO
mma-table-basket-top = On top of the basket: { $card }.
mma-table-basket-bare = The basket is empty.
mma-table-hand-line = Your hand ({ $count }): { $cards }.
mma-table-fight-line = In the cage: { $one } { $won }, { $other } { $lost }.
mma-table-stake-points = +{ $gain } ★ on points
mma-table-stake-finish = +{ $gain } ★ by KO
mma-table-stake-loss = −{ $loss } ★ if finished
mma-table-stake-refusal = +{ $gain } ★ if refused
mma-table-stake-out = A KO puts them out
mma-table-ready = ✓ Ready
mma-table-burns = ◆ { $fuel }
mma-table-scouting = What the table knows of { $rival }
mma-table-seen-triad = { $ago ->
        [0] Last triad
       *[other] Before
    }: { $cards }.
mma-table-seen-hand = Holds: { $cards }.
mma-table-seen-fuel = Burnt: { $cards }.
mma-table-seen-all-fuel = Burnt in all: { $cards }.
mma-table-seen-nothing = No card seen yet.
mma-table-forecast = { $dice ->
        [one] die
       *[other] { $dice } dice
    } + attacks
mma-table-extra-dice = Doped: each of your dice is the best of { $count }.
mma-table-calls = Who wins? Onlookers, press your digit: { $digits }
mma-table-calls-typed = Onlookers may call the winner: type your digit or name here, and again to switch.
mma-table-called = { $player } calls it for { $fighter }. { $digit } again switches.
mma-table-calls-closed = Too late to call this fight.
mma-table-award-calls = The oracle: { $player } called the winner of { $count ->
        [one] a fight
       *[other] { $count } fights
    }.

## A turn

mma-table-speciality = { $player }, { $challenged ->
        [yes] you are challenged. First, pick your speciality.
       *[no] pick your speciality for the whole match.
    }
mma-table-speciality-detail = Your { $style } attacks (you hold { $count ->
        [0] none
       *[other] { $count }
    }) gain +{ $bonus } power, and you add +{ $against } when attacked in that style.
mma-table-draw = { $player }, will you draw { $again ->
        [yes] from the other pile too
       *[no] a card
    }?
mma-table-draw-deck = From the deck
mma-table-draw-basket = From the basket
mma-table-draw-none = Don't draw
mma-table-draw-blind = Nobody else will see which card it is.
mma-table-draw-dopes = You would hold over { $limit } cards: unless you then discard, that is doping.
mma-table-turn = { $player }, { $doped ->
        [yes] you hold too many cards: discard, or risk it?
       *[no] what will you do?
    }
mma-table-end = End turn
mma-table-end-detail = Your turn ends without a fight.
mma-table-doped = Doping: you hold { $count } cards and the limit is { $limit }.
mma-table-last-legs = One more KO puts you out of the game.
mma-table-no-cards = You have no cards.
mma-table-challenge = Challenge
mma-table-challenge-rival = Challenge { $rival }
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
mma-table-look = See my hand
mma-table-look-detail = Decide behind the curtain, with your cards in sight.
mma-table-hint-try-doping = Just this once, keep the extra card and end your turn, to see what a cheat risks.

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
mma-table-plan = { $player }, round { $round }: { $fresh ->
        [yes] fight with this plan, or pick cards to change it.
       *[no] pick cards in order, or again to drop them.
    }
mma-table-plan-line = Fuel: { $fuel }. Triad: { $triad }.
mma-table-plan-suggested = Suggested
mma-table-plan-last = As last time
mma-table-plan-later = Challenge, plan later
mma-table-plan-later-detail = You plan once { $rival } has accepted{ $blind ->
        [yes] {" "}and picked a speciality
       *[no] {""}
    }, and may then roll bulk or demand a test first. The keyboard comes back to you once more.
mma-table-pick = { $change ->
        [adds] Add it.
        [removes] Take it out.
        [starts] Start a new triad with it.
       *[replaces] Swap it for the last one.
    }{ $power ->
        [none] {""}
       *[other] {" "}Power here: { $power }.
    }
mma-table-hint-plan = { $followed ->
        [yes] Fight with the suggested plan
       *[no] Go back to the suggested plan
    }: it has the techniques that suit this round best, in an order that nobody can guess.
mma-table-specialist = You give +{ $bonus } to { $rival }, a specialist.
mma-table-commit = { $early ->
        [yes] Challenge!
       *[no] Fight!
    }
mma-table-commit-detail = { $early ->
        [yes] If your rival accepts, this is your first round. If not, you spend nothing.
       *[no] Your cards go face down. They turn over once both triads are in.
    }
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
mma-table-position-later = Decide later
mma-table-position-later-detail = First see which card { $rival } keeps.

## Scenes

mma-table-effect = { $effect ->
        [scores] ✓ scores
        [matched] ✗ no score
        [stopped] ✗ stopped
        [comes-off] ✓ works!
        [fails] ✗ fails
       *[unplayed] too late
    }
mma-table-pair = { $outcome ->
        [beats] { $first } beats { $second }
        [comes-off] { $first } stops { $second }
        [scores] { $first } scores against { $second }
       *[none] { $first } against { $second }: no score
    }
mma-table-dice = { $count ->
        [one] die
       *[other] dice
    } { $faces }
mma-table-both = both
mma-table-rolling = And now the dice…
mma-table-ties = First a tie, on { $dice }.
mma-table-round-won = { $victory ->
        [defence] { $winner } stops an attack and wins the round.
        [harmless] { $winner } wins { $high } to { $low } without attacking: a margin of { $margin }.
       *[roll] { $winner } wins { $high } to { $low }: a margin of { $margin }.
    }{ $injuries ->
        [0] {""}
        [one] {" "}{ $loser } suffers an injury.
       *[other] {" "}{ $loser } suffers { $injuries } injuries.
    }
mma-table-spent = The card that did it goes to the basket.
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
