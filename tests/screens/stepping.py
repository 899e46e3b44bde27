"""The one way in which tests step a flow, with no app: as the people at the keyboard would."""

from rules.core.handle import Handle
from screens.play.flow import Flow, Mode

_WATCHING = (Mode.LOOK, Mode.ANIMATION, Mode.SCENE, Mode.LESSON, Mode.RECAP)


def flow_of(match, language="en", **options):
    return Flow(Handle(match), language, **options)


def advised(flow):
    """The hint's choice. At a prompt for the whole table, the first person who would do more."""
    question = flow.stack.question
    offered = [it.then for it in question.choices if not it.inactive and it.seat is None]
    for seat, choice in question.digits.items():
        own = choice.then() if callable(choice.then) else choice.then
        if hint := getattr(own, "hint", None):  # It may be for a seat whose turn is yet to come.
            if (index := hint().choice) is not None and own.choices[index].then not in offered:
                return choice
        elif flow.handle.actor == seat and flow.handle.advice().action not in offered:
            return choice
    index = flow.advice().choice
    assert index is not None, f"{question.topic} does not lead to the advised move"
    return question.choices[index]


def wandering(chance):
    """Chooses as the hint does half of the time, so that the match gets somewhere."""

    def choose(flow):
        choices, index = flow.stack.question.choices, flow.advice().choice
        if index is not None and chance.below(2):
            return choices[index]
        return chance.pick([choice for choice in choices if not choice.inactive])

    return choose


def step(flow, choose=advised):
    """A choice, a bot's move, a digit or Enter."""
    if flow.mode is Mode.QUESTION:
        flow.pick(choose(flow))
    elif flow.mode is Mode.BOT:
        flow.submit(flow.handle.next_bot_move()(lambda: False))
    elif flow.mode is Mode.CURTAIN:
        flow.claim(flow.stack.seat)
    else:
        flow.go_on()


def settle(flow):
    """Past steps, lessons and curtains, to whatever is asked next."""
    while flow.mode in (*_WATCHING, Mode.CURTAIN):
        step(flow)
    return flow


def choice(flow, wanted):
    """The one with that label or card."""
    assert flow.mode is Mode.QUESTION
    return next(it for it in flow.stack.question.choices if wanted in (it.label, it.card))


def pick(flow, *wanted):
    for each in wanted:
        settle(flow).pick(choice(flow, each))


def labels(flow):
    return [each.label for each in flow.stack.question.choices]
