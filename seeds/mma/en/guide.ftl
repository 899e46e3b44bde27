mma-guide-welcome =
    Into the cage! You fight for prestige (★): you start with { $starting_prestige }, and the first to { $prestige_to_win } wins.
    Every decision comes with a hint, and pressing Enter follows it.
mma-guide-speciality =
    Your hand is below. Each attack has its value and style in the corner. Pick a style as your
    speciality: its attacks will have +{ $speciality_bonus } power.
mma-guide-draw =
    A turn starts with a draw: blind from the deck, or the card on show in the basket. Take care:
    holding over { $hand_limit } cards is doping, and a rival may demand a test.
mma-guide-turn =
    After drawing you may discard, heal or trade morale for prestige. A challenge or End turn finishes
    your turn. If a choice is greyed out, move onto it and it tells you why.
mma-guide-stakes =
    Challenges are how you earn prestige: { $win_prestige } ★ for a win on points, and more for a KO. Fighting takes
    fuel (◆), so it is best to hold a card of it for each round.
mma-guide-injured =
    Injuries (✚) do not heal by themselves, and each takes { $old_injury_penalty } off your rolls in the next fight. Heal
    before you fight. While you have one, refusing a challenge is free.
mma-guide-doped =
    You hold over { $hand_limit } cards. Keep them if you think that nobody is counting, but a test would cost
    you cards or the fight.
mma-guide-answer =
    You are challenged! The cage shows what each of you may win and lose. You can refuse, but unless
    you are injured that usually hands your rival prestige.
mma-guide-commit =
    The first to take { $rounds_to_win } rounds wins the fight. For each round you secretly pick the fuel to burn and
    a triad of up to { $triad_size } techniques, in order.
mma-guide-fuel =
    Fuel (◆) first. One card is enough. Burn two against your rival's one and you add +{ $double_fuel_bonus }, but a
    fighter who runs out of fuel must retire.
mma-guide-triad =
    Each technique meets the one that your rival puts in the same place. An attack adds +{ $attack_score } unless it
    meets one at least as powerful. A defence that guesses right wins the round at once.
mma-guide-round =
    This is how a round is decided: each card against the one facing it, then a die plus everything
    that counts for or against. The higher total wins, and a margin of { $ko_margin } or more is a KO.
mma-guide-defence =
    A defence or an escape has met the attack that it was waiting for. The round ends there: no dice,
    no injuries, and no card for the winner.
mma-guide-injury =
    Every { $injury_margin } points of margin cause an injury (✚), which counts against later rolls. Reaching
    { $ko_injuries } injuries is a KO too.
mma-guide-spoils =
    The round's winner gets their own triad back and takes a card from the other. That is how your
    hand improves.
mma-guide-keep =
    You lost the round, so you do not get your whole triad back. Pick what to save: the rest goes to
    the basket.
mma-guide-position =
    Winning a round lets you choose where the next is fought. The wider the margin, the better the
    position. Mind your attacks' zones too: at home they have +{ $home_zone_bonus } power.
mma-guide-verdict =
    The fight is over! Losing on points costs no prestige; a KO or a retirement does. Both fighters now
    draw back up to { $refill_after_fight } cards, but their injuries stay.
mma-guide-refusal =
    Refusing with no injury gives the challenger { $refusal_prestige } ★. Picking on the same rival in the next turn
    scores nothing if they refuse again.
mma-guide-bulk =
    Bulk heals and stays if it beats the neutral die. On a tie it heals and is lost, and below that it
    is lost for nothing.
mma-guide-tested =
    A test counts the cards in a hand. The screen never says how many your rival holds: watch what they
    draw and discard, because a false charge costs { $clean_test_cost } ★.
