"""The one way in which tests step a flow, with no app: as the people at the keyboard would."""

from rules.core.handle import Handle
from screens.play.flow import Flow
from screens.play.shown import Mode

_WATCHING = (Mode.LOOK, Mode.ANIMATION, Mode.SCENE, Mode.LESSON, Mode.RECAP)


def flow_of(match, language="en", **options):
    return Flow(Handle(match), language, **options)


def advice(flow):
    """The hint, by the rules of thumb and without asking for it."""
    return flow.shown.adviser.advice(flow.shown.stack.question)


def advised(flow):
    """The hint's choice. At a prompt for the whole table, the first person who would do more."""
    question = flow.shown.stack.question
    offered = [it.then for it in question.choices if not it.inactive and it.seat is None]
    for seat, choice in question.digits.items():
        own = choice.then() if callable(choice.then) else choice.then
        if hint := getattr(own, "hint", None):  # It may be for a seat whose turn is yet to come.
            if (index := hint().choice) is not None and own.choices[index].then not in offered:
                return choice
        elif flow.handle.actor == seat and flow.handle.advice().action not in offered:
            return choice
    index = advice(flow).choice
    assert index is not None, f"{question.topic} does not lead to the advised move"
    return question.choices[index]


def wandering(chance):
    """Chooses as the hint does half of the time, so that the match gets somewhere."""

    def choose(flow):
        choices, index = flow.shown.stack.question.choices, advice(flow).choice
        if index is not None and chance.below(2):
            return choices[index]
        return chance.pick([choice for choice in choices if not choice.inactive])

    return choose


def step(flow, choose=advised):
    """A choice, a bot's move, a digit or Enter."""
    if flow.shown.mode is Mode.QUESTION:
        flow.answers.pick(choose(flow))
    elif flow.shown.mode is Mode.BOT:
        flow.submit(flow.handle.next_bot_move()(lambda: False))
    elif flow.shown.mode is Mode.CURTAIN:
        flow.answers.claim(flow.shown.stack.seat)
    else:
        flow.watching.go_on()


def settle(flow):
    """Past steps, lessons and curtains, to whatever is asked next."""
    while flow.shown.mode in (*_WATCHING, Mode.CURTAIN):
        step(flow)
    return flow


def choice(flow, wanted):
    """The one with that label or card."""
    assert flow.shown.mode is Mode.QUESTION
    return next(it for it in flow.shown.stack.question.choices if wanted in (it.label, it.card))


def pick(flow, *wanted):
    for each in wanted:
        settle(flow).answers.pick(choice(flow, each))


def labels(flow):
    return [each.label for each in flow.shown.stack.question.choices]
