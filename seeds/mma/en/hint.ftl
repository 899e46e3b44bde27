mma-hint-speciality = Pick { $style }: no style is stronger in your hand.

mma-hint-draw-basket = Take { $card } from the basket: { $both ->
        [yes] it is useful, and costs you no other draw
       *[no] it beats a blind draw
    }.
mma-hint-draw-deck = Draw from the deck: { $passes_over ->
        [yes] you can hope for better than the basket's card
       *[no] one more card gives you more to choose from
    }.
mma-hint-skip-draw = Go on without drawing: { $forced ->
        [yes] you cannot take a card now
       *[no] you do not need the basket's card
    }.
mma-hint-trade = Trade your morale: it gives { $gain } prestige without a fight.
mma-hint-roll-bulk = Roll your bulk: { $heals }% to heal an injury, and { $loses }% to lose a bulk card.
mma-hint-heal = Sacrifice { $card } to heal: of the cards that heal, you will miss it least.
mma-hint-stay-clean = Discard { $card }: over { $limit } cards is doping, so one has to go.
mma-hint-discard = Discard { $card }: { $type ->
        [attack] you have enough other attacks, at least as good, for a triad
        [rare-defence] your rivals have mostly shown attacks that it does not stop
        [bulk] it only serves when you are injured
        [physio] it only serves to heal several injuries at once
       *[other] you have two other defences or escapes that are at least as good
    }.
mma-hint-challenge = Challenge { $rival }: you have no injury, and fuel for { $fuel ->
        [one] a round
       *[other] { $fuel } rounds
    }.
mma-hint-challenge-unfit = Challenge { $rival }: you are not at your best, but a fight needs no fuel, and resting wins nothing.
mma-hint-rest-injured = End your turn: it is better to heal before you fight.
mma-hint-rest-no-opener = End your turn: you cannot fight without stamina or strength.
mma-hint-rest-low-fuel = End your turn: your fuel might not last a whole fight.
mma-hint-rest-only-escapes = End your turn: you hold only escapes, and they cannot work in a first round.
mma-hint-rest-no-rival = End your turn: there is nobody to challenge who could not refuse for free.

mma-hint-accept = Accept: you have no injury, and fuel for { $fuel ->
        [one] a round
       *[other] { $fuel } rounds
    }.
mma-hint-accept-unfit = Accept: you are not at your best, but a refusal would score for { $rival }.
mma-hint-must-accept = Accept: if you refuse, { $rival } wins the match.
mma-hint-cannot-accept = Refuse: you cannot fight now, and nobody needs to know.
mma-hint-refuse-injured = Refuse: { $gain ->
        [0] you are injured, so nobody scores
       *[other] it gives away { $gain } prestige, but so hurt you would likely lose more
    }.
mma-hint-refuse-low-fuel = Refuse: you would soon run out of fuel.
mma-hint-refuse-no-score = Refuse: this fight would score nothing.

mma-hint-burn-first = Burn { $card }: every round needs fuel.
mma-hint-burn-more = Burn { $card }: whoever burns more fuel cards has +{ $bonus }.
mma-hint-burn-second = Burn { $card } too: two fuel cards give +{ $bonus } if your rival burns only one.
mma-hint-burn-strength = Burn { $card }: { $cancels ->
        [yes] it cancels your rival's +{ $bonus }
       *[no] it gives +{ $bonus } until your rival burns strength too
    }.
mma-hint-play-attack = Play { $card }: { $gift ->
        [yes] it is of your rival's speciality, but you hold nothing better
       *[no] with power { $power }, it is among your best attacks here
    }.
mma-hint-play-defence = Play { $card }: if it meets a { $stops }, the round is yours.
mma-hint-play-escape = Play { $card }: if it meets an attack of power { $value } or less, the round is yours.
mma-hint-play-forced = You must play a technique, and have none better than { $card }. { $why }
mma-hint-commit = Commit: your round is ready.
mma-hint-retire = Retire: you are hurt, and another KO would put you out.

mma-hint-position = Pick { $position }: { $wary ->
        [yes] your rival has shown an escape, and it is useless there
       *[no] it gives you +{ $bonus }, and no position that you can pick gives more
    }.
mma-hint-take = Take { $card }: { $wanted ->
        [yes] of these, it suits your hand best
       *[no] you need none of these, but must pick one, and can discard it later
    }.
mma-hint-keep = Keep { $card }: { $wanted ->
        [yes] of these, it suits your hand best
       *[no] you need none of these, but must pick one, and can discard it later
    }.
