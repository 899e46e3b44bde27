treari-about-name = Treari
treari-about-blurb = Field superheroes and robots, guard your dice, and choose which rival to save.
treari-about-facts = 2 to 8 players · 15 to 45 minutes
treari-about-standing = Lives
treari-about-ending-last-standing = Nobody else has a life left.
treari-about-ending-lap-limit = Most lives after the last lap.
treari-about-preset-standard = Two dice each, or one from five players up.
treari-about-preset-quick = One die each: six lives, and a shorter match.
treari-about-preset-even-start = For two: whoever goes second opens by drawing two cards.
treari-about-preset-big-hands = Hands refill to three cards, so there are more answers.
treari-about-preset-house = A power for every hero, bigger hands, a fair start and shorter matches.
treari-about-suits = { $players ->
        [7] long waits
        [8] long waits
       *[other] suits you
    }
treari-about-changes-house =
    • Every hero has an ability of its own: read each card.
    • Hands refill to { $refill_to } cards, so there are more answers.
    • From { $one_die_from } players up, each has one die of lives.
    • The last seat may field one more combatant in its first turn.
    • Players who are out choose, every lap, between two events that may strike the planet.
treari-about-changes-standard =
    • The heroes share a few simple abilities.
    • Hands refill only to { $refill_to }.
    • With fewer than { $one_die_from } players, each has two dice of lives.
    • The last seat gets no help.
    • Players who are out only watch.
