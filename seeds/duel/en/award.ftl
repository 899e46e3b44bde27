duel-award-untouched = { $player } won without a scratch.
duel-award-last-part = { $player } won with a single part left.
duel-award-revenge = { $player } came back as Resolo and cost their killer { $count ->
        [one] an extra turn.
       *[other] { $count } extra turns.
    }
duel-award-kills = { $player } finished off { $count } rivals.
duel-award-absorbed = { $player } had a guard in the right place { $count } times.
duel-award-healed = { $player } patched up { $count } wounds.
duel-award-hits = { $player } landed the most hits: { $count }.
duel-award-counters = { $player } answered { $count } attacks with another.
duel-award-defences = { $player } was a wall, and stopped { $count } attacks.
duel-award-extra = The numbers loved { $player }: { $count } extra turns.
duel-award-first-hit = { $player } drew first blood, from { $rival }.
duel-award-unanswered = { $player } left a rival with no answer { $count } times.
duel-award-comeback = { $player } lost the first bout and won the match.
