# Decisions.
mma-coach-plan = { $played ->
        [0] fight with no technique
       *[other] play { $triad }
    }, { $burnt ->
        [0] with no fuel
       *[other] burning { $fuel }
    }
mma-coach-challenge = challenge { $rival }
mma-coach-demand-test = test { $rival }
mma-coach-discard = discard { $card }
mma-coach-heal = heal with { $card }
mma-coach-take = take { $card }
mma-coach-keep = keep { $card }
mma-coach-choose-position = pick { $position }
mma-coach-specialise = specialise in { $style }
mma-coach-draw = draw from the { $source ->
        [basket] basket
       *[deck] deck
    }
mma-coach-skip-draw = draw nothing
mma-coach-roll-bulk = roll for bulk
mma-coach-trade-morale = trade morale for prestige
mma-coach-end-turn = end the turn
mma-coach-accept = accept the fight
mma-coach-refuse = refuse the fight
mma-coach-retire = retire

# What comes of them.
mma-coach-wins-round = wins the round
mma-coach-comes-off = stops an attack with { $subject }
mma-coach-wins-fight = wins the fight
mma-coach-knocked-out = ends in being knocked out or submitted
mma-coach-gains = gains { $amount } prestige
mma-coach-gives = gives { $subject } { $amount } prestige

mma-coach-why-doped = { $rival } had { $cards } cards, and over { $limit } is doping.
mma-coach-why-clean = { $rival } had only { $cards } cards, and a clean test costs the accuser.
mma-coach-why-stay-clean = Over { $limit } cards is doping, and anyone may demand a test.
mma-coach-why-fight-on = Retiring gives away a fight { $ahead ->
        [yes] in which you are a round up
       *[no] that can still be won
    }.
mma-coach-why-position = That position adds { $more } to the roll, and the other { $less }.
mma-coach-why-specialist = { $card } is of { $rival }'s speciality, which gives them +{ $bonus }.
mma-coach-why-strength = Burning strength is worth { $bonus } on every roll left in the fight.
mma-coach-why-read = { $rival } has shown { $shown ->
        [one] an attack
       *[other] { $shown } attacks
    } that { $card } stops.
mma-coach-why-dead-card = { $card } wastes a place. { $reason }
mma-coach-why-fuel = Whoever burns more fuel has +{ $bonus }.
