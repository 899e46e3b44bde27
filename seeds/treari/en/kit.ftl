# The printed kit's guide. Its marks are explained in app/workshop/kit/booklet.py.

treari-kit-1-title = What you need
treari-kit-1 =
    • { $players }, | a pencil, scrap paper, and six-sided dice to count lives: { $most_dice } are enough for any table. If you are short of dice, write their numbers down.
    • The deck of { $cards } cards: | { $kinds }. Each card says which it is.
    { $omens ->
        [0] {""}
       *[other] • { $omens } omen cards, | which are never part of the deck.
    }

treari-kit-2-title = Set-up, and who begins
treari-kit-2 =
    •# Everyone rolls a die, and the highest begins; those who tie roll again. Play goes clockwise. A lap is one turn for each player, and the
    last seat is the player on the right of whoever begins. Tally the laps: after lap { $max_laps }, the most lives win.
    •# { $dice ->
        [0] With fewer than { $one_die_from } players, take two dice each; with { $one_die_from } or more, one each
        [1] Take one die each
       *[other] Take two dice each
    }. Turn them to 6: the pips are your lives.
    •# Set the events aside. Shuffle the rest, and deal { $cards_dealt } to each player, in secret.
    •# Shuffle the events into the deck, and put it face down. Discards go face up beside it, and keep their order.
    { $omens ->
        [0] {""}
       *[other] •# Put the omen cards apart, until someone is out.
    }

treari-kit-3-title = The aim, and the cards
treari-kit-3 =
    The last player with any lives wins. Lives come off your lower die, and a die that runs out is gone for good. Healing never takes a die past 6.
    • Heroes | fight for you. The number in the corner is their strength, and their text is an ability. To field one, lay it face up in
    front of you, to the right of those already there. It stays until it dies.
    • Militia | go under a hero of yours, add their strength to it, and are discarded in its place when it would die, one each time. A militia
    may instead be fielded alone. Heroes and lone militia are your combatants.{ $militia_saves ->
        [any] {" "}A hero with none is saved by a lone militia of yours (T15).
       *[attached] {""}
    }
    • Actions | do what they say, and are discarded. A Weapon stays under its combatant.{ $heal_self ->
        [yes] {""}
       *[no] {" "}You cannot play a Healing on yourself.
    }
    • Events | never stay in a hand. Whenever you draw one, show it, do what it says, discard it and draw again.

treari-kit-4-title = Your turn
treari-kit-4 =
    •# Draw | { $turn_draw ->
        [0] nothing: with these rules, a turn does not open with a draw.
       *[other] { $turn_draw }, except in your first turn.
    }{ $last_seat_draw ->
        [0] {""}
       *[other] {" "}The last seat draws { $last_seat_draw } in its first turn.
    } Then your abilities for the start of a turn happen.
    •# Do any of these, | in any order. Field { $combatants_per_turn ->
        [one] one combatant
       *[other] up to { $combatants_per_turn } combatants
    }{ $last_seat_fields ->
        [0] {""}
       *[other] {" "}(the last seat may field { $last_seat_fields } more in its first turn)
    }. Attach any number of militia to your heroes. Play any number of actions. Attack once, but never in the first lap{ $arrivals_attack ->
        [yes] ; a combatant may attack in the turn that it arrives
       *[no] , nor with a combatant that arrived in this turn
    }.
    •# End the turn. | Every change of strength that lasts "until the turn ends" is over, and your own stunned combatants recover.
    •# Everyone refills, | clockwise from you: whoever holds fewer than { $refill_to } draws up to { $refill_to }. There is no limit to a hand.

treari-kit-5-title = An attack
treari-kit-5 =
    •# Send. | Choose one rival, and push forward { $most_attackers ->
        [0] any of your unstunned combatants
       *[other] your unstunned combatants, { $most_attackers } at most
    }, one by one and from left to right, each pointing at its target. { $targets ->
        [player] They all go for that rival's lives.
        [field-first] Say which of that rival's combatants each goes for, no two for the same. Once every unstunned one has an attacker, the rest may go for the rival's lives.
       *[free] Say what each goes for: that rival's lives, or one of their combatants, no two for the same combatant.
    }
    •# Answer. | The defender goes first, then the others clockwise, and you last. Each may play any actions but Weapons, for either side.
    Anyone but you may also block: an unstunned combatant of theirs, not yet part of this attack, takes the place of one attacker's
    target. No attacker is blocked twice. { $call_off ->
        [any-block] After any block,
       *[third-player] If the block is not the defender's,
    } you may at once call your blocked attacker back, unharmed. Its blocker is still part of this attack, and cannot block again. Keep going round until all have passed in a row.
    •# Resolve, | in the order sent. An attacker that was stopped, stunned, destroyed or called back does nothing. One that reaches the rival takes
    { $lives_per_hit ->
        [one] 1 life
       *[other] { $lives_per_hit } lives
    }, whatever its strength. One that meets a combatant fights it: add militia, weapons, Shots and abilities to each strength. The weaker dies, and
    on a tie both do. Nothing carries over to the lives. The stronger has won the combat, even if a militia dies for the loser. A tie has no winner.
    •# Clear up. | The dead are discarded with all that they carry, combat by combat, the attacker on top of the one that it fought. Survivors go back unhurt, and can still block in other turns.

treari-kit-6-title = Keeping track
treari-kit-6 =
    • Stunned: | turn the card sideways until its owner next ends a turn. It cannot attack or block, but fights as usual if it is attacked.
    • Strength for a turn: | note it on scrap paper. A combatant that drops to 0 dies.
    • Out of turn | you play cards only to answer an attack, or to Shield. Before a Bolt, a Punch or a Shot that takes strength lands, every other
    player may Shield it, its target's owner first. Abilities and events cannot be answered.
    • Ties for weakest or strongest | go to the combatant furthest left, which has been there longest. One that changes sides keeps its seniority.
    • The last life | is only lost to an attack. Whoever loses it is out, and discards their hand, and then their combatants from the left.
    • An empty deck | is made again from the shuffled discards.

treari-kit-7-title = Reading the cards
treari-kit-7 =
    • A militia from the discards | goes straight under the hero that takes it.
    • The next player, | or the player after someone, is the first on their left who is still in.
    • Several combatants | that one card affects are all picked before any is touched, so they change sides or die at once. Changing sides is not
    arriving. A combatant that is attacking, blocking or being attacked does not change sides.
    • Several players | are affected one by one, clockwise from whoever has the turn. If each fields the topmost hero in the discards, each takes the next one down.
    • "When attacked" | is as soon as all the attackers have been sent, before any answer.
    • A bonus in combat, | or when attacking or blocking, counts only in the fight itself: not for who may block, or who is weakest.
    • When a militia dies for a hero, | whatever had lowered that hero's strength for the turn ends.

treari-kit-8-title = Omens
treari-kit-8 = { $omens ->
        [0] {""}
       *[other] A player who is out keeps their place in the lap, unless they conceded. When it comes:
            •# Shuffle the omen cards, and turn them up until two are showing. One that is already looming counts as one of the two.
            •# Choose one, and put the other back.
            •# If another fallen player is still to come in this lap, leave yours face up, looming. If not, it happens now, as an event does, to those
            who are still in. Then put it back too.
    }

## Cards

treari-kit-kind = { $colour ->
        [grey] Hero
        [orange] Militia
        [green] Event
       *[blue] Action
    }
treari-kit-bolt = Bolt
treari-kit-shield = Shield
treari-kit-shot = Shot
treari-kit-punch = Punch
treari-kit-healing = Healing
treari-kit-weapon = Weapon
treari-kit-omen = Omen: not for the deck
