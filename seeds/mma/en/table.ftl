mma-table-caption = lap { $lap }
mma-table-caption-fight = round { $round } { $position ->
        [distance] at distance
        [clinch] in the clinch
        [guard] in guard
        [side-control] in side control
       *[mount] in the mount
    } · lap { $lap }

## Cards

mma-table-face-support = { $type ->
        [stamina] fuel
        [strength] fuel · +{ $strength_bonus } to rolls
        [morale] fuel · { $morale_per_trade } buy { $trade_prestige } ★
        [bulk] roll to heal an injury
       *[physio] each cure heals { $physio_heals }
    }
mma-table-face-defence = stops { $stops }s
mma-table-face-escape = escapes power { $value } or less
mma-table-face-dead = { $type ->
        [escape] escape: no use here
       *[defence] defence: no use here
    }
mma-table-place = { $place ->
        [1] 1st
        [2] 2nd
       *[3] 3rd
    }
mma-table-no-card = no card
# What the tick in a card's corner says, in text play.
mma-table-corner = picked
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
mma-table-power-sum = Here it has power { $total }: its own { $value }{ $zone ->
        [0] {""}
       *[other] , +{ $zone } for its zone
    }{ $speciality ->
        [0] {""}
       *[other] , +{ $speciality } as a speciality
    }.

## The board

mma-table-basket = Top of the basket
mma-table-goal = First to { $goal } prestige (★) wins.
mma-table-own-count = You hold { $count }{ $doped ->
        [yes] {" "}cards: over { $limit } is doping!
       *[no] {" "}of { $limit } cards allowed.
    }
mma-table-no-style = no speciality yet
mma-table-specialist-in = { $player } · { $style }
mma-table-prestige = { $count } prestige
mma-table-injuries = { $count ->
        [0] no injuries
        [one] 1 injury
       *[other] { $count } injuries
    }
mma-table-knockouts = { $count ->
        [one] 1 KO suffered
       *[other] { $count } KOs suffered
    }
mma-table-hand-size = { $size ->
        [empty] no cards
        [few] a few cards
        [some] several cards
       *[many] many cards
    }
mma-table-drew = drew { $count }
mma-table-shed-cards = gave up { $count }
mma-table-out = out of the game
mma-table-out-short = out
mma-table-basket-top = On top of the basket: { $card }.
mma-table-basket-bare = The basket is empty.
mma-table-hand-line = Your hand ({ $count }): { $cards }.
mma-table-challenges = { $player } challenges { $rival }.
mma-table-if-challenged = You may challenge { $rival }.
mma-table-stakes-of = { $player }: { $stakes }.
mma-table-rounds = Rounds won: { $one } { $won }, { $other } { $lost }.
mma-table-last-round = { $winner } won the last { $victory ->
        [defence] by stopping an attack
       *[roll] on the dice, { $high } to { $low }
    }.
mma-table-margins = A margin of { $ko_margin }, or { $ko_injuries } injuries, is a KO; a margin of { $brutal_margin } { $final ->
        [yes] ends the match.
       *[no] puts the loser out.
    }
mma-table-match-point = { $player } wins the match { $how ->
        [points] by winning this fight.
        [finish] with a KO or a retirement.
        [ko] with a KO.
       *[refusal] if refused.
    }
mma-table-one-from-out = One more KO puts { $player } out.
mma-table-last-turn = The match ends with this turn.
mma-table-stake-points = +{ $gain } ★ for a win on points
mma-table-stake-finish = +{ $gain } ★ for a win by KO
mma-table-stake-loss = −{ $loss } ★ if knocked out
mma-table-stake-refusal = +{ $gain } ★ if refused
mma-table-burns = { $count ->
        [0] Burns no fuel
       *[other] Burns { $fuel }
    }
mma-table-more = { $count ->
        [one] 1 more card
       *[other] { $count } more cards
    }
mma-table-known = { $player } is known to hold
mma-table-holds = { $player } holds
mma-table-seen-triad = { $ago ->
        [0] Last triad
       *[other] Before
    }: { $cards }.
mma-table-seen-hand = Known to hold: { $cards }.
mma-table-seen-fuel = Burnt in this fight: { $cards }.
mma-table-seen-all-fuel = Burnt in all: { $cards }.
mma-table-seen-nothing = No card is known for sure.
mma-table-calls = To call the winner, { $keys }.
mma-table-call-key = { $player } presses { $digit }
mma-table-backs = { $player } backs { $backed }.

## A turn

mma-table-speciality = { $player }, { $challenged ->
        [yes] you are challenged. First, pick your speciality.
       *[no] pick your speciality for the whole match.
    }
mma-table-speciality-detail = Your { $style } attacks (you hold { $count ->
        [0] none
       *[other] { $count }
    }) gain +{ $speciality_bonus } power, and you add +{ $specialist_bonus } to your roll when attacked in that style.
mma-table-draw = { $player }, will you draw { $again ->
        [yes] from the other pile too
       *[no] a card
    }?
mma-table-draw-deck = From the deck
mma-table-draw-basket = From the basket
mma-table-draw-none = Don't draw
mma-table-draw-dopes = Your hand is full: you then discard a card, or risk a doping test.
mma-table-turn = { $player }, { $doped ->
        [yes] you hold too many cards: pick one to discard, or risk a test.
       *[no] what will you do?
    }
mma-table-end = End turn
mma-table-end-detail = Your turn ends without a fight.
mma-table-doped = Doping: you hold { $count } cards and the limit is { $limit }.
mma-table-no-cards = You have no cards.
mma-table-challenge = Challenge
mma-table-dare = Challenge { $rival }
mma-table-challenge-about = Pick a rival and see what is at stake. A challenge ends your turn.
mma-table-challenge-which = { $player }, whom do you challenge?
mma-table-challenge-detail = It ends your turn. If { $rival } refuses, you gain { $refusal ->
        [0] nothing
       *[other] { $refusal } ★
    }.
mma-table-discard = Discard
mma-table-discard-about = Leave a card face up in the basket, where a rival may take it.
mma-table-discard-which = { $player }, which card do you discard?
mma-table-discard-detail = Pick it to discard it.
mma-table-heal = Heal
mma-table-heal-about = Sacrifice stamina, strength, morale or bulk to heal injuries.
mma-table-heal-which = { $player }, which card do you sacrifice?
mma-table-heal-detail = You heal { $healed ->
        [one] one injury
       *[other] { $healed } injuries
    }.
mma-table-bulk = Bulk roll
mma-table-bulk-detail =
    Show your bulk and roll with +{ $bonus } against a neutral die:
    { $heals }% to heal an injury, and { $loses }% to lose a card.
mma-table-trade = Trade morale
mma-table-trade-detail = Trade { $morale_per_trade } morale cards for { $trade_prestige } ★{ $wins ->
        [yes] , and win the match!
       *[no] .
    }
mma-table-test = Doping test
mma-table-test-about = Accuse a rival of { $in_fight ->
        [yes] starting this fight with
       *[no] holding
    } over { $limit } cards.
mma-table-test-which = { $player }, whom do you test? { $in_fight ->
        [yes] A rival who began with over { $limit } cards loses the fight{ $wins ->
            [yes] , and you win the match
           *[no] {""}
        }
       *[no] A rival with over { $limit } cards loses one to each player
    }. A clean test costs you { $cost ->
        [0] nothing
       *[other] { $cost } ★
    }.
mma-table-test-rival = Test { $rival }
mma-table-test-nobody = Nobody
mma-table-penalty = { $player }, take a card from { $cheat }.
mma-table-shed = { $player }, you hold { $count } cards: discard down to { $limit }.
mma-table-look = See my hand
mma-table-look-detail = Decide behind the curtain, with your cards in sight.

## A fight

mma-table-answer = { $player }, { $rival } challenges you. Will you fight?
mma-table-accept = Accept
mma-table-accept-detail = A win gives you { $points } ★, or { $finish } ★ by KO. A KO or retiring costs you { $loss } ★.
mma-table-refuse = Refuse
mma-table-refuse-detail = { $gain ->
        [0] Nobody wins or loses anything.
       *[other] { $rival } gains { $gain } ★ and you lose nothing.
    }
mma-table-gives-match = { $rival } would win the match!
mma-table-plan = { $player }, { $fresh ->
        [yes] fight with this plan (✓), or change it by picking cards.
       *[no] pick cards in order, or again to drop them.
    }
mma-table-plan-fuel = Your plan: burn { $count ->
        [0] no fuel
       *[other] { $fuel }
    }.
mma-table-own-terms = Your roll: { $terms }.
mma-table-extra-dice = Doped, you roll the best of { $count }.
mma-table-own-triad = Your triad: { $cards }.
mma-table-rival-terms = { $rival }'s roll: { $terms }.
mma-table-plan-suggested = Suggested plan
mma-table-plan-last = As last time
mma-table-plan-later = Challenge, plan later
mma-table-plan-later-detail = You plan once { $rival } has accepted, so the keyboard comes back to you.
mma-table-hint-plan = { $followed ->
        [yes] Fight with the suggested plan
       *[no] Go back to the suggested plan
    }: it has the techniques that suit this round best, in an order that nobody can guess.
mma-table-specialist = An attack in { $rival }'s speciality gives them +{ $bonus }.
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
mma-table-spoils = { $player }, you won the round: take one of the cards that { $rival } played.
mma-table-keep = { $player }, you lost the round: which card do you keep? The other is discarded.
mma-table-give-up = { $player }, you lost the round: which card do you give up? You keep the other two.
mma-table-position = { $player }, you won the round: where is round { $round } fought?
mma-table-position-name = { $position ->
        [distance] Distance
        [clinch] Clinch
        [guard] Guard
        [side-control] Side control
       *[mount] Mount
    }
mma-table-position-detail = { $zone ->
        [distance] Nobody is on top. Distance attacks gain +{ $home } power.
        [clinch] You add +{ $bonus } to your roll. Clinch attacks gain +{ $home } power. Escapes can work.
       *[ground] You add +{ $bonus } to your roll. Ground attacks gain +{ $home } power. Escapes can work.
    }
mma-table-position-later = Decide later
mma-table-position-later-detail = First see which card { $rival } keeps.

## Scenes

mma-table-dice = { $player } rolls { $faces }
mma-table-term = { $amount } for { $modifier ->
        [attacks] scoring
        [position] { $where ->
            [clinch] the clinch
            [guard] the guard
            [side-control] side control
           *[mount] the mount
        }
        [double-fuel] more fuel
        [comeback] the comeback
        [specialist] an attack in their speciality
        [strength] strength burnt
       *[other] { $cause }
    }
mma-table-term-foreseen = { $amount } if { $own ->
        [yes] you
       *[no] they
    } burn more than { $own ->
        [yes] them
       *[no] you
    }
mma-table-triad-of = { $player } burns { $count ->
        [0] no fuel
       *[other] { $fuel }
    }
mma-table-wins-round = { $player } wins
mma-table-meeting-scores = scores +{ $points }
mma-table-meeting-stops = stops it
mma-table-meeting-both = both score
mma-table-meeting-tie = a tie: no score
mma-table-meeting-nothing = no attack, no score
mma-table-meeting-late = never reached
mma-table-pair-scores = { $doer } scores +{ $points } with { $card }: { $other_type ->
        [attack] power { $power } beats the { $other_power } of { $rival }'s { $other }.
        [defence] { $rival }'s { $other } only stops { $kind }s.
        [escape] { $rival }'s { $other } cannot escape it here.
       *[none] { $rival } has no card to meet it.
    }
mma-table-pair-stops = { $doer }'s { $card } { $type ->
        [escape] escapes { $rival }'s { $other }, of power { $other_power }
       *[defence] stops { $rival }'s { $other }, a { $kind }
    }. { $doer } wins the round, with no dice.
mma-table-pair-both = { $doer } scores with { $card }, and { $rival } with { $other }.
mma-table-pair-tie = { $doer }'s { $card } and { $rival }'s { $other } both have power { $power }, so neither scores.
mma-table-pair-nothing = Nobody attacks in this pair, so nobody scores.
mma-table-round-won = { $winner } wins the round by { $high } to { $low }{ $victory ->
        [harmless] , but with no attack the margin is only { $margin }.
       *[roll] , a margin of { $margin }.
    }
mma-table-ends-rounds = { $rounds ->
        [one] One round
       *[other] Winning { $rounds } rounds
    } decides the fight.
mma-table-ends-margin = A margin of { $margin } ends the fight.
mma-table-ends-injuries = { $injuries ->
        [one] One injury ends
       *[other] { $injuries } injuries end
    } the fight.
mma-table-finish = { $finish ->
        [points] On points
        [ko] Knockout!
        [submission] Submission!
        [doping] Disqualified
        [draw] A draw
       *[retirement] Retirement
    }
mma-table-no-fight = No fight
mma-table-testing = Doping test
mma-table-test-result = { $caught ->
        [yes] Positive!
       *[no] Clean
    }
mma-table-neutral = Neutral die
mma-table-bulk-bonus = +{ $bonus } for bulk
mma-table-bulk-result = { $healed ->
        [yes] ✓ One injury fewer
       *[no] ✗ The injury stays
    }
