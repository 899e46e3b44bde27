"""The questions of a fighter's own turn, and those that follow a failed test."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.core.phrase import Who
from rules.core.values import evolve, only
from rules.mma import actions as a
from rules.mma.bots.tactics import worths
from rules.mma.play.doping import is_doped
from rules.mma.play.injuries import healing
from rules.mma.play.prestige import would_win_match
from rules.mma.previews import draw_would_dope, stakes
from screens.mma import text
from screens.mma.faces import style_name
from screens.mma.questions import plan
from screens.mma.questions.asker import Ask, bulk_roll, doping_danger, doping_test, with_a_look
from screens.play.question import Choice, Question


def ask_speciality(ask: Ask) -> Question:
    voice, attacks = ask.voice, ask.view.rules.attacks
    held = [attacks[card] for card in ask.view.hand if card in attacks]
    moves = only(a.Specialise, ask.handle.legal())

    def choice(move: a.Specialise) -> Choice:
        style, count = style_name(voice, move.style), sum(it.style == move.style for it in held)
        detail = voice("mma-table-speciality-detail", style=style, count=count, **dict(ask.options))
        return ask.move(style[:1].upper() + style[1:], move, detail)

    values = [sum(it.value for it in held if it.style == move.style) for move in moves]
    return ask.question(
        "speciality",
        voice("mma-table-speciality", player=ask.player, challenged=ask.view.fight is not None),
        [*map(choice, moves)],
        focus=values.index(max(values)),
        notes=(text.hand_line(voice, ask.view),),
    )


def ask_draw(ask: Ask) -> Question:
    """Enter draws even into a full hand, since the next question then offers the discard."""
    voice, top, view = ask.voice, ask.view.basket_top, ask.view
    full = voice("mma-table-draw-dopes", **dict(ask.options)) if draw_would_dope(view) else ""
    on_top = f"{voice.card(top)}: {voice.card_text(top)}" if top else ""
    choices = [
        ask.move(voice("mma-table-draw-deck"), a.Draw(source="deck"), full),
        ask.move(voice("mma-table-draw-basket"), a.Draw(source="basket"), full or on_top),
        ask.move(voice("mma-table-draw-none"), a.SkipDraw()),
    ]
    asked = voice("mma-table-draw", player=ask.player, again=bool(view.used))
    return ask.question("draw", asked, choices, notes=(text.hand_line(voice, view),))


def ask_turn(ask: Ask) -> Question:
    """Over the limit, the cards themselves are on offer, so each discard is one key."""
    voice, view, doped = ask.voice, ask.view, is_doped(ask.view)
    challenges, trade, heal = _challenges(ask), _trade(ask), _heal(ask)
    discards, end = _discards(ask), _end(ask)
    extras = [trade, heal, bulk_roll(ask), doping_test(ask, view.rivals(ask.seat))]
    if not doped:
        extras.insert(0, _menu(ask, "discard", discards))
    choices = [*challenges, *(it for it in extras if not it.inactive), end]
    wishes = (trade, heal, *([_spare(ask, discards)] if doped else []), *challenges, end)
    choices += discards if doped else []
    lessons = {"doped": doped, "injury": not heal.inactive, "challenge": True}
    return ask.question(
        "turn",
        voice("mma-table-turn", player=ask.player, doped=doped),
        choices,
        focus=choices.index(next(it for it in wishes if not it.inactive)),
        notes=(*_stakes(ask), *([] if doped else [text.hand_line(voice, view)])),
        lessons=tuple(lesson for lesson, due in lessons.items() if due),
    )


def ask_penalty(ask: Ask) -> Question:
    assert ask.view.cheat is not None
    choices = ask.stacks(ask.view.face_up, lambda card: ask.move(card, a.Take(card=card)))
    asked = ask.voice("mma-table-penalty", player=ask.player, cheat=Who(ask.view.cheat))
    return with_a_look(ask, ask.question("penalty", asked, choices))


def ask_shed(ask: Ask) -> Question:
    count, limit, choices = len(ask.view.hand), ask.options.hand_limit, _discards(ask)
    asked = ask.voice("mma-table-shed", player=ask.player, count=count, limit=limit)
    return ask.question("shed", asked, choices, focus=choices.index(_spare(ask, choices)))


def _menu(ask: Ask, topic: str, choices: Sequence[Choice], command: str = "") -> Choice:
    """A button that opens a question. If nothing in it is allowed, the button says why."""
    voice, reasons = ask.voice, [choice.inactive for choice in choices]
    question = ask.question(topic, voice(f"mma-table-{topic}-which", player=ask.player), choices)
    if any(choice.card for choice in choices) and not all(reasons):
        question = evolve(question, focus=choices.index(_spare(ask, choices)))
    inactive = next(iter(reasons), voice("mma-table-no-cards")) if all(reasons) else ""
    label, detail = voice(f"mma-table-{topic}"), voice(f"mma-table-{topic}-about")
    return Choice(label, question, detail, inactive=inactive, key=ask.key(command or topic))


def _spare(ask: Ask, cards: Sequence[Choice]) -> Choice:
    """The card that would be missed least."""
    worth = worths(ask.view, ask.view.hand)
    return min((it for it in cards if not it.inactive), key=lambda it: worth[it.card or ""])


def _challenges(ask: Ask) -> list[Choice]:
    """With only one rival or two there is no need to ask whom."""
    choices = [_challenge(ask, rival) for rival in ask.view.rivals(ask.seat)]
    if len(choices) > 2:
        return [_menu(ask, "challenge", choices, "fight")]
    keys = map(ask.key, ("fight", "other"))
    return [evolve(it, key=key) for it, key in zip(choices, keys, strict=False)]


def _stakes(ask: Ask) -> Iterator[str]:
    """Of each challenge that can be made."""
    for move in ask.handle.legal():
        if isinstance(move, a.Challenge):
            view = plan.challenge_view(ask.view, move.rival)
            _, *at_stake = text.fight_lines(ask.voice, view)
            opening = ask.voice("mma-table-if-challenged", rival=Who(move.rival))
            yield " ".join((opening, text.stakes_line(ask.voice, view), *at_stake))


def _challenge(ask: Ask, rival: int) -> Choice:
    voice, action = ask.voice, a.Challenge(rival=rival)
    gain, label = stakes(ask.view, rival).refusal_gain, voice("mma-table-dare", rival=Who(rival))
    detail = voice("mma-table-challenge-detail", rival=Who(rival), refusal=gain)
    choice = ask.move(label, action, detail, doping_danger(ask))
    if choice.inactive:
        return evolve(choice, target=None)
    if len(ask.handle.humans) == 1:
        return choice
    return evolve(choice, then=partial(plan.ask_opening, ask, rival), means=(action,))


def _trade(ask: Ask) -> Choice:
    wins = would_win_match(ask.view, ask.seat, ask.options.trade_prestige)
    detail = ask.voice("mma-table-trade-detail", wins=wins, **dict(ask.options))
    return ask.move(ask.voice("mma-table-trade"), a.TradeMorale(), detail, key=ask.key("trade"))


def _end(ask: Ask) -> Choice:
    voice = ask.voice
    detail = voice("mma-table-last-turn" if text.is_last_turn(ask.view) else "mma-table-end-detail")
    label = voice("mma-table-end")
    return ask.move(label, a.EndTurn(), detail, doping_danger(ask), key=ask.key("end"))


def _discards(ask: Ask) -> list[Choice]:
    detail = ask.voice("mma-table-discard-detail")
    return ask.stacks(ask.view.hand, lambda card: ask.move(card, a.Discard(card=card), detail))


def _heal(ask: Ask) -> Choice:
    detail = ask.voice("mma-table-heal-detail", healed=healing(ask.view))
    remedies = ask.stacks(ask.view.hand, lambda card: ask.move(card, a.Heal(card=card), detail))
    return _menu(ask, "heal", remedies)
