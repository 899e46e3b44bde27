mma-illegal-not-now = { $phase ->
        [speciality] First pick your speciality.
        [draw] First draw a card, or decide not to.
        [turn] You cannot do that at this point of your turn.
        [answer] First accept or refuse the challenge.
        [commit] You cannot do that while you prepare a round.
        [spoils] First take a card from the beaten triad.
        [keep] First choose the card that you keep.
        [position] First choose the next round's position.
        [penalty] First take one of the cheat's cards.
        [shed] First discard down to the limit.
       *[over] The match is over.
    }
mma-illegal-not-held = You do not hold that card.
mma-illegal-hand-full = Nobody can hold more than { $most } cards.
mma-illegal-basket-empty = The basket is empty.
mma-illegal-deck-empty = There is no card left to draw.
mma-illegal-drawn-already = You have already drawn from there in this turn.
mma-illegal-discarded-already = You have already discarded in this turn.
mma-illegal-too-little-morale = You need { $needed ->
        [one] a morale card
       *[other] { $needed } morale cards
    }.
mma-illegal-not-injured = You have no injury.
mma-illegal-no-remedy = Only stamina, strength, morale or bulk can heal.
mma-illegal-no-bulk = You hold no bulk card.
mma-illegal-rolled-already = You have already rolled { $in_fight ->
        [yes] before this round
       *[no] in this turn
    }.
mma-illegal-too-injured = You cannot fight with { $limit } or more injuries.
mma-illegal-no-opener = You need stamina or strength to fight.
mma-illegal-no-rival = Choose one of your rivals.
mma-illegal-rival-out = { $rival } is out of the game.
mma-illegal-newcomers = { $rivals } { $count ->
        [one] has
       *[other] have
    } not played yet, and must be challenged first.
mma-illegal-fought-already = You have already fought { $rival } in this lap.
mma-illegal-picked-already = You have already picked that card.
mma-illegal-triad-full = The triad is full: it takes { $most }.
mma-illegal-fuel-full = You cannot burn more fuel than { $most } in a round.
mma-illegal-not-for-a-round = Only fuel and techniques go into a round.
mma-illegal-first-round-fuel = The first round needs stamina or strength.
mma-illegal-every-round-fuel = Every round needs stamina or strength.
mma-illegal-no-fuel = Pick some fuel to burn.
mma-illegal-no-technique = Pick at least one technique.
mma-illegal-retire-too-soon = You cannot retire before the first round.
mma-illegal-not-on-offer = That card is not on the table.
mma-illegal-margin-too-small = It takes a win by { $needed }, and you won by { $margin }.
mma-illegal-not-the-opponent = In a fight you can only test your opponent.
mma-illegal-tested-already = You have already demanded a test in this { $in_fight ->
        [yes] fight
       *[no] turn
    }.

mma-illegal-won-at-the-start = prestige_to_win must be more than starting_prestige, which is { $start }.
mma-illegal-options-crossed = { $lesser } cannot be more than { $greater }.
mma-illegal-needs = { $underneath ->
        [yes] Only the fighter on top can play it.
       *[no] It needs another position: { $needs }.
    }
mma-illegal-no-such-style = This deck has no such style.
mma-illegal-style-slip = "{ $given }" looks like { $meant }. Write that, or a more different name for a
    style of your own.
mma-illegal-own-styles = The list brings styles of its own, which fighters can specialise in: { $styles }.
mma-illegal-too-many-styles = A list can bring { $most } styles of its own. This one has more: { $styles }.
mma-illegal-ability-finish = Only a round's loser can be finished. With "scores" or "wins" that is the
    opponent, and with "stopped" or "loses" it is you.
mma-illegal-ability-margin = A finish's amount is the margin that it takes, and a stopped attack has no
    margin. Leave the amount out.
mma-illegal-ability-attack = Only an attack scores or is stopped. A defence or an escape goes with "wins"
    or "loses".
mma-illegal-ability-escape = An escape never works at distance, so it cannot need that position.
