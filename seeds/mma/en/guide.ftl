mma-guide-welcome =
    Into the cage! You fight for prestige (★). You start with { $starting_prestige } and here { $prestige_to_win } wins, so one
    fight decides. Every decision comes with a hint, and Enter follows it.
mma-guide-speciality =
    Your cards are below. Each attack shows its kind, its power and its style. Pick one style as
    your speciality: its attacks will have +{ $speciality_bonus } power.
mma-guide-draw =
    A turn starts with a draw. Holding over { $hand_limit } cards is doping: it improves your dice, but a rival
    who has been counting can demand a test.
mma-guide-challenge =
    A challenge ends your turn, and is how you earn prestige. Each corner shows what that fighter
    may win or lose. If your rival refuses, you gain { $refusal_prestige } ★.
mma-guide-commit =
    The first to take { $rounds_to_win } rounds wins. For each you secretly pick a triad: up to { $triad_size } cards in
    order. Your first meets your rival's first, and so on.
mma-guide-kinds =
    There are three kinds of attack, each with its defence. Block stops strikes, Sprawl stops
    takedowns and Posture up stops submissions. A defence that guesses right wins the round at once.
mma-guide-fuel =
    The yellow cards are fuel, which you burn in a round. Burn more than your rival and you add
    +{ $double_fuel_bonus } to your roll. A plan is ready: fight with it, or press cards' letters to change it.
mma-guide-pair =
    The cards turn over in pairs. An attack scores +{ $attack_score } unless it meets its defence, or an attack
    at least as powerful.
mma-guide-roll =
    No defence worked, so both roll a die and add what their line lists. The difference is the
    margin: every { $injury_margin } points cause an injury, and { $ko_margin } are a KO.
mma-guide-defence =
    That card met the attack that it was waiting for. The round ends there, with no dice and no
    injuries, and the card is spent.
mma-guide-position =
    The round's winner picks where the next is fought, and adds a bonus there. A wider margin opens
    better positions. The other fighter can now use an escape.
mma-guide-scouting =
    Your rival's corner shows the cards that they are known to hold. Put a defence where you expect
    the attack that it stops.
mma-guide-recap =
    That is the game: draw, challenge and guess your rival's triad. A real match takes several
    fights, so heal your injuries between them. The ? key opens the rules.
