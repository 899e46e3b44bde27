"""The questions of a fighter's own turn, and those that follow a failed test."""

from collections.abc import Callable, Sequence

from rules.core.phrase import Who
from rules.mma import actions as a
from rules.mma.cards import STYLES, Style, word
from rules.mma.play.doping import is_doped
from rules.mma.play.injuries import healing
from rules.mma.previews import draw_would_dope, stakes
from screens.mma.asking import Asking
from screens.mma.faces import in_order
from screens.table.question import Choice, Question


def speciality(ask: Asking) -> Question:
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
    text = voice("mma-table-speciality", player=ask.player, challenged=ask.view.fight is not None)
    choices = [*map(choice, STYLES)]
    return ask.over_the_hand(
        ask.question("speciality", text, choices, focus=values.index(max(values)))
    )


def draw(ask: Asking) -> Question:
    voice, top = ask.voice, ask.view.basket_top
    danger = ""
    if draw_would_dope(ask.view):
        danger = voice("mma-table-draw-dopes", limit=ask.options.hand_limit)
    on_top = f"{voice.card(top)}: {voice.card_text(top)}" if top and not danger else ""
    choices = [
        ask.offer(
            voice("mma-table-draw-deck"),
            a.Draw(source="deck"),
            voice("mma-table-draw-blind"),
            danger,
        ),
        ask.offer(voice("mma-table-draw-basket"), a.Draw(source="basket"), on_top, danger),
        ask.offer(voice("mma-table-draw-none"), a.SkipDraw()),
    ]
    focus = 2 if danger or choices[0].inactive else 0
    text = voice("mma-table-draw", player=ask.player)
    return ask.over_the_hand(ask.question("draw", text, choices, focus=focus))


def turn(ask: Asking) -> Question:
    voice, view, options = ask.voice, ask.view, ask.options
    trade = voice(
        "mma-table-trade-detail", cards=options.morale_per_trade, gain=options.trade_prestige
    )
    discards = _menu(ask, "discard", _discards(ask))
    choices = [
        ask.offer(
            voice("mma-table-end"), a.EndTurn(), voice("mma-table-end-detail"), ask.doping_danger()
        ),
        _of_a_rival(ask, "challenge", lambda label, rival: _challenge(ask, label, rival)),
        discards,
        _menu(ask, "heal", _remedies(ask)),
        ask.bulk_roll(),
        ask.offer(voice("mma-table-trade"), a.TradeMorale(), trade),
        _of_a_rival(ask, "test", ask.doping_test),
    ]
    doped = is_doped(view)
    occasions = {"stakes": not choices[1].inactive, "injured": healing(view), "doped": doped}
    question = ask.question(
        "turn",
        voice("mma-table-turn", player=ask.player, doped=doped),
        choices,
        focus=choices.index(discards) if doped else 0,
        lessons=tuple(lesson for lesson, due in occasions.items() if due),
    )
    return ask.over_the_hand(question)


def penalty(ask: Asking) -> Question:
    view = ask.view
    assert view.cheat is not None
    cards = in_order(view.rules, view.face_up)
    choices = ask.host.stacks(cards, lambda card: ask.offer(card, a.Take(card=card)))
    text = ask.voice("mma-table-penalty", player=ask.player, cheat=Who(view.cheat))
    return ask.question("penalty", text, choices)


def shed(ask: Asking) -> Question:
    count, limit = len(ask.view.hand), ask.options.hand_limit
    text = ask.voice("mma-table-shed", player=ask.player, count=count, limit=limit)
    return ask.question("shed", text, _discards(ask))


def _menu(ask: Asking, topic: str, choices: Sequence[Choice]) -> Choice:
    """A button that opens a question. If nothing in it is allowed, the button says why."""
    voice, reasons = ask.voice, [choice.inactive for choice in choices]
    question = ask.question(topic, voice(f"mma-table-{topic}-which", player=ask.player), choices)
    inactive = "" if not all(reasons) else reasons[0] if reasons else voice("mma-table-no-cards")
    detail = voice(f"mma-table-{topic}-about", limit=ask.options.hand_limit)
    return Choice(voice(f"mma-table-{topic}"), question, detail, inactive=inactive)


def _of_a_rival(ask: Asking, topic: str, choice_for: Callable[[str, int], Choice]) -> Choice:
    """With a single rival there is no need to ask whom."""
    rivals = ask.view.rivals(ask.view.me)
    if len(rivals) == 1:
        return choice_for(ask.voice(f"mma-table-{topic}"), rivals[0])
    return _menu(ask, topic, [choice_for(ask.voice.names[rival], rival) for rival in rivals])


def _challenge(ask: Asking, label: str, rival: int) -> Choice:
    at_stake = stakes(ask.view, rival)
    detail = ask.voice(
        "mma-table-challenge-detail",
        rival=Who(rival),
        stake=at_stake.challenger.loss_by_finish,
        rival_stake=at_stake.challenged.loss_by_finish,
        refusal=at_stake.refusal_gain,
    )
    return ask.offer(label, a.Challenge(rival=rival), detail, ask.fight_dangers())


def _discards(ask: Asking) -> list[Choice]:
    return ask.host.stacks(
        ask.host.hand(ask.view), lambda card: ask.offer(card, a.Discard(card=card))
    )


def _remedies(ask: Asking) -> list[Choice]:
    def choice(card: str) -> Choice:
        detail = ask.voice("mma-table-heal-detail", healed=healing(ask.view))
        return ask.offer(card, a.Heal(card=card), detail)

    return ask.host.stacks(ask.host.hand(ask.view), choice)
