mma-guide-welcome =
    Into the cage! You fight for prestige (★): you start with { $starting_prestige }, and the first to { $prestige_to_win } wins.
    Every decision comes with a hint, and pressing Enter follows it.
mma-guide-speciality =
    Your cards are below. An attack shows its power on the left and its style on the right. Pick one
    style as your speciality: its attacks will have +{ $speciality_bonus } power.
mma-guide-draw =
    A turn starts with a draw: blind from the deck, or the card on show in the basket. Take care:
    holding over { $hand_limit } cards is doping, and a rival may demand a test.
mma-guide-turn =
    After drawing you may discard, heal or trade morale for prestige. A challenge or End turn finishes
    your turn. If a choice is greyed out, move onto it and it tells you why.
mma-guide-stakes =
    Challenges are how you earn prestige: { $win_prestige } ★ for a win on points, and more for a
    knockout (KO). Fights burn the yellow fuel cards (◆), so it is best to hold one for each round.
mma-guide-injured = Injuries (✚) do not heal by themselves, and each takes { $old_injury_penalty } off your rolls in the next fight. Heal before you fight.{ $refusals_always_score ->
        [yes] {""}
       *[no] {" "}While you have one, refusing a challenge is free.
    }
mma-guide-doped =
    You hold over { $hand_limit } cards. Keep them if you think that nobody is counting, but a test would cost
    you cards or the fight.
mma-guide-doping-dice =
    House rule: doping works. If you start a fight with over { $hand_limit } cards, you secretly
    roll { $doping_dice } more beside each die and keep the best. Too many high rolls may give you
    away.
mma-guide-answer =
    You are challenged! Each corner shows what that fighter may win and lose. You can refuse, but
    that usually hands your rival prestige.
mma-guide-always-scores =
    House rule: there is nowhere to hide. Every refusal gives the challenger { $refusal_prestige }
    ★, even from someone who is injured or was challenged last turn.
mma-guide-commit =
    The first to take { $rounds_to_win } rounds wins the fight. For each round you secretly pick the
    fuel to burn and a triad: up to { $triad_size } techniques (attacks or defences), in order.
mma-guide-fuel =
    One fuel card (◆) is enough for a round. Burn two against your rival's one and you add
    +{ $double_fuel_bonus } to your die, but a fighter who runs out of fuel must retire.
mma-guide-fuel-optional =
    House rule: you can always fight, even with no fuel (◆). But whoever burns more fuel cards in a
    round adds +{ $double_fuel_bonus } to their die.
mma-guide-triad =
    Each technique meets the one that your rival puts in the same place. An attack adds +{ $attack_score } unless it
    meets one at least as powerful. A defence that guesses right wins the round at once.
mma-guide-picker =
    A sensible plan is ready in your corner: ✓ marks its fuel in your hand, and #1, #2 and #3 its
    triad. Fight with it, or press cards' letters to make your own. A card marked ✗ is no use now.
mma-guide-scouting =
    Your rival's corner shows what the table has seen: their last triad, and cards that they still
    hold. People repeat themselves, so put a defence where you expect its attack.
mma-guide-round =
    Each card met the one facing it. Then each fighter rolled, and added what their corner lists.
    The higher total wins the round. The difference is the margin, and { $ko_margin } or more is a
    KO.
mma-guide-defence =
    A defence or an escape has met the attack that it was waiting for. The round ends there: no dice,
    no injuries, and no card for the winner.
mma-guide-spent =
    House rule: a trick only works once. A defence or an escape that comes off goes to the basket,
    where another player may pick it up.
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
    Winning a round lets you choose where the next is fought: at distance, hugging in the clinch, or
    on the ground. A wider margin opens better positions, and attacks have +{ $home_zone_bonus } in
    their home zone.
mma-guide-verdict =
    The fight is over! Losing on points costs no prestige; a KO or a retirement does. Both fighters now
    draw back up to { $refill_after_fight } cards, but their injuries stay.
mma-guide-refusal = { $refusals_always_score ->
        [yes] A refusal gives the challenger { $refusal_prestige } ★.
       *[no] Refusing with no injury gives the challenger { $refusal_prestige } ★. Picking on the same rival in the next turn scores nothing if they refuse again.
    }
mma-guide-bulk =
    Bulk heals and stays if it beats the neutral die. On a tie it heals and is lost, and below that it
    is lost for nothing.
mma-guide-tested =
    A test counts the cards in a hand. A cheat gives a card to each rival or, in a fight, loses it.
    The screen never says how many others hold: follow their draws, for a false charge costs
    { $clean_test_cost } ★.
mma-guide-recap =
    That is the game: draw, challenge, guess the rival's triad, heal, and watch who holds too many
    cards. Next, try a real match: it is longer, and you draw less after a fight. The ? key opens the rules.
