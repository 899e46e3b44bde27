mma-option-prestige_to_win = Prestige that wins the match.
mma-option-injured_fights_score = Whether beating a fighter who came in injured scores.
mma-option-fresh_injury_penalty = What each injury from this fight takes off a roll.
mma-option-old_injury_penalty = What each injury from an earlier fight takes off a roll.
mma-option-ko_margin = Margin in a round that is a KO.
mma-option-brutal_margin = Margin in a round that puts its loser out of the game.
mma-option-refill_after_fight = Cards that fighters draw back up to after a fight; 0 for none.

mma-option-basket_draw = Whether the basket's top card is taken instead of the deck's, or as well.
mma-option-basket_draw-instead = Instead
mma-option-basket_draw-also = As well
mma-option-forfeit_buries_discard = Whether a beaten triad's last card covers this turn's discard.
mma-option-repeat_fights_score = Whether a repeated challenge scores when it is fought.
mma-option-stake_capped = Whether a raised stake stops at the prestige that its fighter has.
mma-option-stakes_on_points = Whether beating a favourite on points gives their stake.
mma-option-morale_sustains = Whether morale alone is enough for a round after the first.
mma-option-fuel_burns = Whether fuel is lost, and does not return to the hand after the fight.
mma-option-attacks_score = What attacks add to the roll.
mma-option-attacks_score-wins = Pairs won
mma-option-attacks_score-values = Their power
mma-option-dice_per_roll = Dice that each fighter throws in a roll.
mma-option-roll = How often the fighters roll.
mma-option-roll-round = Once a round
mma-option-roll-pair = For each pair

mma-option-refusals_always_score = Whether even an injured or a repeated refusal scores.
mma-option-fuel_optional = Whether a round can be fought with no fuel.
mma-option-defences_spent = Whether a defence or an escape goes to the basket once it comes off.
mma-option-doping_dice = Extra dice that a cheat rolls in secret, keeping the best.
mma-option-classic_bots = Whether bots play as in release 1, where normal ones never lose count.

mma-option-starting_cards = Cards dealt to each fighter.
mma-option-starting_prestige = Prestige that each fighter starts with.
mma-option-hand_limit = Most cards in a clean hand; any more is doping.
mma-option-most_cards = Most cards that even a cheat can hold.
mma-option-morale_per_trade = Morale cards given in a trade for prestige.
mma-option-trade_prestige = Prestige gained by trading morale.

mma-option-refusal_prestige = Prestige gained when an uninjured rival refuses a challenge.
mma-option-win_prestige = Prestige for winning a fight, apart from the loser's stake.
mma-option-base_stake = Prestige lost by a KO or a retirement.
mma-option-double_stake = The stake of a fighter with double the rival's prestige.
mma-option-triple_stake = The stake of a fighter with over triple the rival's prestige.

mma-option-rounds_to_win = Rounds that win a fight on points.
mma-option-triad_size = Most techniques in a round.
mma-option-most_fuel = Most fuel cards burnt in a round.
mma-option-home_zone_bonus = Power that an attack gains in its home zone.
mma-option-speciality_bonus = Power that an attack gains in its player's speciality.
mma-option-attack_score = What each scoring attack adds to the roll.
mma-option-strength_bonus = Bonus for strength, while the rival has burnt none.
mma-option-double_fuel_bonus = Bonus for burning more fuel cards than the rival.
mma-option-comeback_bonus = Bonus in the round after levelling the fight.
mma-option-specialist_bonus = Bonus when the rival attacks in your speciality.

mma-option-side_control_margin = Margin that lets a round's winner pick side control.
mma-option-mount_margin = Margin that lets a round's winner pick the mount.
mma-option-clinch_bonus = Bonus for whoever picked the clinch.
mma-option-guard_bonus = Bonus for whoever picked the guard.
mma-option-side_control_bonus = Bonus for whoever picked side control.
mma-option-mount_bonus = Bonus for whoever picked the mount.

mma-option-injury_margin = Points of margin for each injury.
mma-option-ko_injuries = Injuries that are a KO, and that keep a fighter from fighting.
mma-option-career_kos = KOs that put a fighter out of the game.
mma-option-physio_heals = Injuries healed by each sacrifice with a physio.
mma-option-bulk_fight_bonus = What each bulk card adds to a bulk roll in a fight.
mma-option-bulk_rest_bonus = What each bulk card adds to a bulk roll outside a fight.

mma-option-clean_test_cost = Prestige that a clean doping test costs the accuser.
mma-option-doping_loss = Least prestige lost by a cheat who is caught in a fight.
