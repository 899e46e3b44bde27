"""The questions of a fighter's own turn, and those that follow a failed test."""

from collections.abc import Callable, Sequence

from rules.core.phrase import Who
from rules.core.values import evolve
from rules.mma import actions as a
from rules.mma.cards import STYLES, Style, word
from rules.mma.play.doping import is_doped
from rules.mma.play.injuries import healing
from rules.mma.previews import draw_would_dope, stakes
from screens.mma import text
from screens.mma.art.faces import in_order
from screens.mma.questions import plan
from screens.mma.questions.asker import Asker
from screens.play.question import Choice, Question

_MOST_RIVALS_IN_A_ROW = 2  # Any more are offered in a question of their own.


def speciality(ask: Asker) -> Question:
    voice, attacks = ask.voice, ask.view.rules.attacks
    held = [attacks[card] for card in ask.view.hand if card in attacks]

    def choice(style: Style) -> Choice:
        detail = voice(
            "mma-table-speciality-detail",
            style=word(style),
            count=sum(attack.style == style for attack in held),
            bonus=ask.options.speciality_bonus,
            against=ask.options.specialist_bonus,
        )
        return ask.offer(voice.say(word(style)).capitalize(), a.Specialise(style=style), detail)

    values = [sum(attack.value for attack in held if attack.style == style) for style in STYLES]
    return ask.question(
        "speciality",
        voice("mma-table-speciality", player=ask.player, challenged=ask.view.fight is not None),
        [*map(choice, STYLES)],
        focus=values.index(max(values)),
        notes=(text.hand_line(voice, ask.view),),
    )


def draw(ask: Asker) -> Question:
    voice, top = ask.voice, ask.view.basket_top
    danger = ""
    if draw_would_dope(ask.view):
        danger = voice("mma-table-draw-dopes", limit=ask.options.hand_limit)
    blind = voice("mma-table-draw-blind")
    on_top = f"{voice.card(top)}: {voice.card_text(top)}" if top and not danger else ""
    choices = [
        ask.offer(voice("mma-table-draw-deck"), a.Draw(source="deck"), blind, danger),
        ask.offer(voice("mma-table-draw-basket"), a.Draw(source="basket"), on_top, danger),
        ask.offer(voice("mma-table-draw-none"), a.SkipDraw()),
    ]
    return ask.question(
        "draw",
        voice("mma-table-draw", player=ask.player, again=bool(ask.view.used)),
        choices,
        focus=2 if danger else None,
        notes=(text.hand_line(voice, ask.view), text.basket_line(voice, ask.view)),
    )


def turn(ask: Asker) -> Question:
    voice, view, options = ask.voice, ask.view, ask.options
    trade = voice(
        "mma-table-trade-detail", cards=options.morale_per_trade, gain=options.trade_prestige
    )
    ending = voice("mma-table-end-detail")
    challenges, discards = _challenges(ask), _menu(ask, "discard", _discards(ask))
    heals = _menu(ask, "heal", _remedies(ask))
    choices = [
        ask.offer(voice("mma-table-end"), a.EndTurn(), ending, ask.doping_danger()),
        *challenges,
        discards,
        heals,
        ask.bulk_roll(),
        ask.offer(voice("mma-table-trade"), a.TradeMorale(), trade),
        _of_a_rival(ask, "test", ask.doping_test),
    ]
    doped, may_fight = is_doped(view), not all(choice.inactive for choice in challenges)
    occasions = {
        "stakes": may_fight,
        "always-scores": may_fight and options.refusals_always_score,
        "injured": view.fighters[view.me].injuries,
        "doped": doped,
        "doping-dice": doped and options.doping_dice,
    }
    # Unless there is more to heal, the cursor goes home and does not slide on to a roll or a test.
    focus = 1 + len(challenges) if doped else 0 if heals.inactive else None
    return ask.question(
        "turn",
        voice("mma-table-turn", player=ask.player, doped=doped),
        choices,
        focus=focus,
        notes=(text.hand_line(voice, view),),
        lessons=tuple(lesson for lesson, due in occasions.items() if due),
    )


def penalty(ask: Asker) -> Question:
    view = ask.view
    assert view.cheat is not None
    cards = in_order(view.rules, view.face_up)
    choices = ask.stacks(cards, lambda card: ask.offer(card, a.Take(card=card)))
    asked = ask.voice("mma-table-penalty", player=ask.player, cheat=Who(view.cheat))
    return ask.with_a_look(ask.question("penalty", asked, choices))


def shed(ask: Asker) -> Question:
    count, limit = len(ask.view.hand), ask.options.hand_limit
    asked = ask.voice("mma-table-shed", player=ask.player, count=count, limit=limit)
    return ask.question("shed", asked, _discards(ask))


def _menu(ask: Asker, topic: str, choices: Sequence[Choice]) -> Choice:
    """A button that opens a question. If nothing in it is allowed, the button says why."""
    voice, reasons = ask.voice, [choice.inactive for choice in choices]
    question = ask.question(topic, voice(f"mma-table-{topic}-which", player=ask.player), choices)
    inactive = "" if not all(reasons) else reasons[0] if reasons else voice("mma-table-no-cards")
    detail = voice(f"mma-table-{topic}-about", limit=ask.options.hand_limit)
    return Choice(voice(f"mma-table-{topic}"), question, detail, inactive=inactive)


def _of_a_rival(ask: Asker, topic: str, choice_for: Callable[[str, int], Choice]) -> Choice:
    """With a single rival there is no need to ask whom."""
    rivals = ask.view.rivals(ask.view.me)
    if len(rivals) == 1:
        return choice_for(ask.voice(f"mma-table-{topic}"), rivals[0])
    return _menu(ask, topic, [choice_for(ask.voice.names[rival], rival) for rival in rivals])


def _challenges(ask: Asker) -> list[Choice]:
    rivals = ask.view.rivals(ask.view.me)
    if len(rivals) > _MOST_RIVALS_IN_A_ROW:
        return [_of_a_rival(ask, "challenge", lambda label, rival: _challenge(ask, label, rival))]
    return [
        _challenge(ask, ask.voice("mma-table-challenge-rival", rival=Who(rival)), rival)
        for rival in rivals
    ]


def _challenge(ask: Asker, label: str, rival: int) -> Choice:
    at_stake = stakes(ask.view, rival)
    detail = ask.voice(
        "mma-table-challenge-detail",
        rival=Who(rival),
        stake=at_stake.challenger.loss_by_finish,
        rival_stake=at_stake.challenged.loss_by_finish,
        refusal=at_stake.refusal_gain,
    )
    choice = ask.offer(label, a.Challenge(rival=rival), detail, ask.fight_dangers())
    return evolve(choice, then=lambda: plan.opening(ask, rival)) if ask.shares_keyboard else choice


def _discards(ask: Asker) -> list[Choice]:
    return ask.hand_as(lambda card: ask.offer(card, a.Discard(card=card)))


def _remedies(ask: Asker) -> list[Choice]:
    detail = ask.voice("mma-table-heal-detail", healed=healing(ask.view))
    return ask.hand_as(lambda card: ask.offer(card, a.Heal(card=card), detail))
