mma-how-1-title = The idea
mma-how-1 =
    You are fighters, and the first to { $prestige_to_win } prestige (★) is the champion. You earn
    it by challenging the others and beating them. A fight is a guessing game with dice: hide the
    right cards, in the right order.

mma-how-2-title = Your turn
mma-how-2 =
    Draw a card if you like. Then you may discard to the basket, heal an injury by giving up a card or
    by a roll with a bulk card, or trade
    { $morale_per_trade } morale for { $trade_prestige } ★. Finish by challenging someone, or just
    end the turn. If they refuse, you usually gain { $refusal_prestige } ★. A lap is one turn each.

mma-how-3-title = A round
mma-how-3 =
    Both fighters secretly pick fuel to burn and a triad: up to { $triad_size } cards in order. An
    attack is a strike, a takedown or a submission, and has a power and a style: "strike 2 · boxing".
    The position and your speciality add to its power.
    The triads turn over in pairs. A defence that meets the kind that it stops wins the round there
    and then, as does an escape, while the rival holds the position, against a weak enough attack.
    Otherwise the more powerful attack of each
    pair scores, and both roll a die and add their scores and bonuses. The difference is the margin.
    The winner takes a card from the other's triad and picks where the next round is fought.
    Burning two fuel cards against one adds { $double_fuel_bonus } to your roll, and being the only one
    to have burnt strength in this fight adds { $strength_bonus }.

mma-how-4-title = An example
mma-how-4 =
    By the standard rules. Ana (muay thai) and Luis (judo) each burn one stamina, at distance.
    • Ana's Head kick has power 5: 3, +1 at distance, +1 as her speciality. It beats Luis's Cross,
    of power 3, and scores.
    • Her Jab meets his Jab. Both have power 2, so neither scores.
    • Her Block stops strikes, but meets a takedown: his Double leg scores.
    • Ana rolls 5 + 1 = 6 and Luis 2 + 1 = 3. She wins by 3, so he suffers an injury. Had her Block
    come first, it would have stopped his Cross and won with no dice.

mma-how-5-title = Winning a fight
mma-how-5 =
    Taking { $rounds_to_win } rounds wins on points, for { $win_prestige } ★. Winning a round by
    { $ko_margin } or more is a KO: you gain more, and the loser drops prestige. Every
    { $injury_margin } points of margin cause an injury, which counts against rolls until it is
    healed. { $career_kos } KOs put a fighter out of the game.

mma-how-6-title = Doping
mma-how-6 =
    Holding over { $hand_limit } cards is cheating, and the game lets you. Anyone who has been
    counting can demand a test: a cheat loses cards or the fight, and a false accuser loses
    { $clean_test_cost } ★.

mma-how-keys-title = Watching
mma-how-keys =
    If you are not in a fight, press your digit while no hand is open to call its winner, and again
    to switch. Calls close with the second round, and the best guesser gets an award.
