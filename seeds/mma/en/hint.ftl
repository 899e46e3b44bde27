mma-hint-speciality = Pick { $style }: no style is stronger in your hand.
mma-hint-draw-basket = Take { $card } from the basket: it beats a blind draw.
mma-hint-draw-deck = Draw from the deck: the basket has nothing better for you.
mma-hint-skip-draw = Go on without drawing: there is nothing for you to gain.
mma-hint-trade = Trade your morale: it is prestige without a fight.
mma-hint-test = Demand a test: by the count, { $rival } has too many cards.
mma-hint-roll-bulk = Roll your bulk: it may heal you for free.
mma-hint-heal = Sacrifice { $card } to heal: injuries lose fights.
mma-hint-stay-clean = Discard { $card }: with this many cards you would fail a test.
mma-hint-discard = Discard { $card }: it is the card that does least for you.
mma-hint-rest = End your turn: fight when you have a rival, fuel to spare and no injury.
mma-hint-challenge = Challenge { $rival }: you are fit, with fuel for a whole fight.
mma-hint-cannot-accept = Refuse: you cannot fight now, and nobody needs to know.
mma-hint-accept-a-cheat = Accept, then demand a test: by the count, { $rival } has too many cards.
mma-hint-accept = Accept: your chances are better than giving the point away.
mma-hint-refuse = Refuse: { $injured ->
        [yes] you are injured, so it costs nothing
       *[no] you would soon run out of fuel
    }.
mma-hint-retire = Retire: you are hurt, and another KO would put you out.
mma-hint-pick = { $type ->
        [attack] Play { $card }: it is among your best attacks here.
        [defence] Play { $card }: if it comes off, the round is yours.
        [escape] Play { $card }: it may get you out of a bad position.
        [strength] Burn { $card }: it gives you the edge, or cancels your rival's.
       *[other] Burn { $card }: use two fuel cards if one is left for each later round.
    }
mma-hint-commit = Commit: your round is ready.
mma-hint-position = Pick { $position }: { $wary ->
        [yes] your rival has shown an escape, and it is useless there
       *[no] it has the best bonus for your attacks
    }.
mma-hint-take = Take { $card }: it adds most to your hand.
mma-hint-keep = Keep { $card }: it adds most to your hand.
