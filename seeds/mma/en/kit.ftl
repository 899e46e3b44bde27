# The printed kit's guide. Its marks are explained in app/workshop/kit/booklet.py.

mma-kit-1-title = What you need
mma-kit-1 =
    • { $players }, | a pencil with an eraser, scrap paper and { $dice_per_roll ->
        [one] a six-sided die
       *[other] two six-sided dice
    }.
    • The deck of { $cards } cards: | { $kinds }.
    • The sheets: | a fighter sheet each, and one fight sheet for the table.

mma-kit-2-title = Set-up, and who begins
mma-kit-2 =
    •# Take a fighter sheet each. Ring { $starting_prestige } prestige, 0 injuries and 0 KOs.
    •# Shuffle, and deal { $starting_cards } to each player, in secret. Hold your hand so that nobody can count it.
    •# Put the deck face down. Beside it goes the basket, a face-up discard pile that starts empty.
    •# Everyone rolls a die, and the highest begins; those who tie roll again. Play goes clockwise. A lap
    is one turn for each player, and starts with whoever began. Tally the laps: after lap { $max_laps }, the highest prestige wins.

mma-kit-3-title = The aim, and the cards
mma-kit-3 =
    The first to reach { $prestige_to_win } prestige (★) wins at once, and so does the last fighter left in the game.
    • Techniques | are attacks, defences and escapes. The number in the corner is the card's value: for an attack, its power before bonuses. An attack's line in
    bold gives its kind, its style and its home zone.
    • Fuel (◆) | is stamina, strength and morale. You burn it to fight.
    • Bulk and physio | help to heal injuries.
    • Your speciality | is a style: { $styles } are on offer. Name one and ring it as your first turn begins, or
    when you are first challenged if that is sooner. It never changes, and players may share one.

mma-kit-4-title = Your turn
mma-kit-4 =
    •# Draw, | if you like: { $basket_draw ->
        [also] the deck's top card, the basket's top card, or both
       *[instead] one card, from the top of the deck or of the basket
    }. You cannot if you hold { $most_cards } or more. Holding over { $hand_limit } is doping.
    •# Do any of these, | in any order. Discard one card onto the basket, or as many as bring you down to
    { $hand_limit }. Trade { $morale_per_trade } morale for { $trade_prestige } ★, as often as you can. Heal. Demand one doping test.
    •# Challenge a rival, or pass. | Either way, your turn then ends.

    Cards that are burnt, traded, sacrificed or spent slide under the basket's top card, if it has one.

mma-kit-5-title = A challenge
mma-kit-5 =
    • To challenge or accept | you need fewer injuries than { $ko_injuries }{ $fuel_optional ->
        [yes] {""}
       *[no] , and a stamina or strength card
    }. You may challenge someone who cannot accept.
    • Whom: | not someone you have already fought in this lap, unless every other rival has an injury, or there is no other. A refused challenge is not a fight.{ $newcomers_first_from ->
        [0] {""}
       *[other] {" "}With { $newcomers_first_from } players or more, in the first lap you must pick someone who has no speciality yet,
            if there is anyone; the player after you counts only if there is nobody else like that.
    }
    • Stakes: | before the answer, each side works out what a KO would cost them. It is { $triple_stake } ★ if you have
    more than triple your rival's prestige, or else { $double_stake } if you have some and at least double, or else { $base_stake }.{ $stake_capped ->
        [yes] {" "}A raised stake is never more than you have.
       *[no] {""}
    }
    • If they refuse, | you gain { $refusal_prestige } ★ and they lose none.{ $refusals_always_score ->
        [yes] {""}
       *[no] {" "}You gain nothing if they are injured, or if they refused your challenge or lost to it on your last turn.
    }
    • If they accept, | take the fight sheet, ring both stakes and ring distance. Note each other's names under "Fought in this lap", and rub them out when the lap ends. Each of you secretly writes down how
    many cards you hold, in case of a doping test.

mma-kit-6-title = A round
mma-kit-6 =
    •# Plan. | The challenged fighter, and then the challenger, lays cards face down under a piece of scrap paper, so that nobody sees how many: fuel, { $most_fuel ->
        [one] one card at most
       *[other] two cards at most
    }, and a triad, which is a row of up to { $triad_size } of your techniques in the order you choose. You must play a technique if you
    can. { $fuel_optional ->
        [yes] You may burn no fuel at all.
       *[no] { $morale_sustains ->
            [yes] The first round needs a stamina or strength, and later ones any fuel.
           *[no] Every round needs a stamina or strength.
        } Without it, you must retire (M18, M19).
    } From the second round on, you may choose to retire instead.
    •# Show the fuel, | { $fuel_burns ->
        [yes] and burn it
       *[no] and set it aside until the fight is decided, when you take it back
    }. Ring strength on the fight sheet if you used any.
    •# Turn the triads over in pairs: | first against first, and so on. An attack's power is its value, +{ $home_zone_bonus } if the round
    is in its home zone, +{ $speciality_bonus } if its style is your speciality. Guard, side control and mount are all on the ground.
    •# A defence or an escape may end it. | A defence works against the kind of attack that it names. An escape works if your
    rival holds the position and the attack's power is no more than its value. The first to work wins the round at once, by a margin
    of 1, with no roll and no injury.{ $defences_spent ->
        [yes] {" "}That card is then spent.
       *[no] {""}
    } Against anything else, they do nothing.
    •# Otherwise attacks score. | { $attacks_score ->
        [values] Every attack scores, whatever it meets.
       *[wins] Each one scores, even with no card against it, unless it meets an attack of equal or greater power.
    }
    •# Roll. | Each fighter rolls { $dice_per_roll ->
        [one] one die
       *[other] two dice
    }{ $roll ->
        [pair] {" "}for each card of the longer triad, and at least once,
       *[round] {""}
    } and adds the modifiers in the table.{ $doping_dice ->
        [0] {""}
       *[other] {" "}These rolls are made out of sight: see Doping.
    } The higher total wins, and the difference is the margin. On a tie, both roll again. If the
    winner's triad has no attack, it counts as a win by defence: a margin of 1, and no injury.
    •# Injuries. | The loser suffers one for each full { $injury_margin } of margin. Mark them on the fighter sheet and on the fight sheet.{ $own_cards ->
        [yes] {" "}Then the cards' own effects happen (M53).
       *[no] {""}
    }
    •# Is the fight over? | It is a KO if the margin is { $ko_margin } or more, or the loser's injuries reach { $ko_injuries } in all.
    Otherwise, whoever has now won { $rounds_to_win ->
        [one] a round
       *[other] { $rounds_to_win } rounds
    } wins on points.
    •# Share out the loser's triad, | even after the last round. The winner takes a card of their choice, the loser picks one to keep, and a
    third goes onto the basket{ $forfeit_buries_discard ->
        [yes] {""}
       *[no] , but under the challenger's discard of this turn
    }. After a win by defence or escape, the winner takes none and the loser picks two to keep, turned over or not.
    The winner's own triad goes back to their hand.
    •# Position. | If the fight goes on, the winner picks the next round's position, and holds it: distance (which nobody holds), clinch or
    guard; side control after a margin of { $side_control_margin } or more; mount after { $mount_margin } or more.

mma-kit-7-title = Modifiers to your roll
mma-kit-7 =
    •| Modifier | Adds | When
    •| Attacks | { $attacks_score ->
        [values] power
       *[wins] +{ $attack_score }
    } | For each of yours that scores.
    •| Strength | +{ $strength_bonus } | You have used strength in this fight, and your rival has not.{ $roll ->
        [pair] {" "}In each roll.
       *[round] {""}
    }
    •| Double stamina | +{ $double_fuel_bonus } | You used more fuel cards, of any kind, than your rival in this round.{ $roll ->
        [pair] {" "}In each roll.
       *[round] {""}
    }
    •| Specialist | +{ $specialist_bonus } | Your rival's triad has an attack of your speciality. It counts once.
    •| Comeback | +{ $comeback_bonus } | You won the last round, and that levelled the fight.
    •| Clinch | +{ $clinch_bonus } | You hold it.
    •| Guard | +{ $guard_bonus } | You hold it.
    •| Side control | +{ $side_control_bonus } | You hold it.
    •| Mount | +{ $mount_bonus } | You hold it.
    •| Fresh injury | −{ $fresh_injury_penalty } | For each from this fight.
    •| Old injury | −{ $old_injury_penalty } | For each from before it that has not healed.

mma-kit-8-title = After a fight
mma-kit-8 =
    • On points: | the winner gains { $win_prestige } ★{ $stakes_on_points ->
        [yes] , or the loser's raised stake if that is more
       *[no] {""}
    }, and the loser loses none.
    • By KO or retirement: | the winner gains { $win_prestige } ★ plus the loser's stake. The loser loses that stake, but never goes below 0; the winner gains it all the same.{ $injured_fights_score ->
        [yes] {""}
       *[no] {" "}Either way, no prestige moves if the loser came into the fight injured.
    }{ $repeat_fights_score ->
        [yes] {""}
       *[no] {" "}None moves in a fight with the rival who refused the challenger, or lost to them, on the challenger's last turn.
    }
    • A KO | goes on the loser's sheet. KO number { $career_kos }, or losing a round by { $brutal_margin } or more, puts them out of the game: all their
    cards go to the basket, and nobody takes any.
    • Then | { $refill_after_fight ->
        [0] nobody draws
       *[other] both draw from the deck until they hold { $refill_after_fight }, the challenger first
    }. Injuries stay, and are now old. Rub out the fight sheet. The player after the challenger is next.

mma-kit-9-title = Healing
mma-kit-9 =
    • Sacrifice, | on your turn, as many stamina, strength, morale or bulk cards as you like. Each heals one injury, or { $physio_heals } if you
    show a physio, which you keep.
    • A bulk roll | is allowed once in your turn and once before each round's plan, if you are injured. Show your bulk cards, roll a die, and add
    { $bulk_rest_bonus } for each card, or { $bulk_fight_bonus } in a fight. Someone else rolls a plain die. Both are rolled once, in the open. If you beat it, an injury heals, an old one first.
    If you tie, it heals and you spend a bulk card. If you fall short, you spend the card for nothing.

mma-kit-10-title = Doping
mma-kit-10 =
    Holding over { $hand_limit } cards is cheating, and you may risk it. Watch who draws and who discards. Cards won in a fight count too, until you can discard them on your turn, and may take you past { $most_cards }: that limit only stops you drawing.
    { $doping_dice ->
        [0] {""}
       *[other] • Doping works. | So that nobody can tell who is doped, in every round both fighters roll behind a cupped hand, { $doping_rolls } times for each die that is due.
            If you began the fight with over { $hand_limit } cards, announce your best roll. If not, announce your first. Nobody can check it: this goes on trust.
    }
    • A test | can be demanded of one rival in your turn, who counts their hand face down. It can also be demanded of your opponent once in a
    fight, before you plan a round, who shows the number that they wrote down. If it is { $hand_limit } or less, you lose { $clean_test_cost } ★.
    • Caught in a fight, | the cheat loses it by KO, and pays { $doping_loss } ★ or their stake, whichever is more. The winner gains as for any KO.
    • Caught outside one, | the cheat lays their hand face up, and each rival takes a card, anticlockwise from the cheat.
    • Either way | the cheat then discards down to { $hand_limit }, as does anyone who is over the limit after taking one of the cheat's cards.

## Cards and sheets

mma-kit-fuel = fuel ◆
mma-kit-fighter = Fighter
mma-kit-fighter-text = Ring each number in pencil, and rub it out when it changes. Keep this sheet where all can see it.
mma-kit-name = Name
mma-kit-speciality = Speciality
mma-kit-prestige = Prestige ★ (first to { $prestige_to_win })
mma-kit-injuries = Injuries, old and fresh ({ $ko_injuries } is a KO)
mma-kit-knockouts = KOs suffered (out at { $career_kos })
mma-kit-met = Fought in this lap
mma-kit-cowed = Refused me or lost to me on my last turn
mma-kit-fight = The fight
mma-kit-fight-text = A fight starts at distance, which nobody holds. Rub this sheet out when it ends.
mma-kit-challenger = challenger
mma-kit-challenged = challenged
mma-kit-position = Position, and its bonus
mma-kit-holder = Held by
mma-kit-strength = Has used strength
mma-kit-tested = Has demanded a test
mma-kit-stake = Stake ★: { $side }
mma-kit-rounds = Rounds won: { $side }
mma-kit-fresh = Fresh injuries: { $side }
