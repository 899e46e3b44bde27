"""Seeded damage to files, shared by the quick tests and the long runs."""

import json

from app.store.save_format import decode
from rules.core.errors import Refusal
from rules.core.handle import Handle
from rules.core.text import is_printable
from screens.play.flow import Flow
from seeds.voice import Voice
from tests.matches import played_on

ODD_VALUES = [None, True, -1, 0, 1, 2, 7, 99, 10**30, 1.5, "", "x", "\x1b[2J", [], {}, [0], [[]]]


def places(data):
    children = data.items() if isinstance(data, dict) else enumerate(data)
    for key, child in children:
        yield data, key
        if isinstance(child, dict | list):
            yield from places(child)


def damage(data, random, odd_values=ODD_VALUES):
    """Change one value somewhere in `data`: for an odd one, for a neighbour's, or for none."""
    everywhere = list(places(data))
    parent, key = random.choice(everywhere)
    twins = [other[k] for other, k in everywhere if type(other[k]) is type(parent[key])]
    match random.randrange(4):
        case 0:
            del parent[key]
        case 1:
            parent[key] = json.loads(json.dumps(random.choice(odd_values)))
        case _:
            parent[key] = json.loads(json.dumps(random.choice(twins)))


def damaged_bytes(data, random):
    start = random.randrange(len(data))
    return (
        data[:start] + random.randbytes(random.randrange(3)) + data[start + random.randrange(9) :]
    )


def damaged_save(data, random):
    if not random.randrange(8):
        return damaged_bytes(data, random)
    save = json.loads(data)
    damage(random.choice([save, save["state"], save["state"], save["moves"] or save]), random)
    return json.dumps(save).encode()


def opens_and_plays_or_is_refused(data):
    """Whether it opened. Anything but a clear refusal or a playable match raises."""
    try:
        match = decode(data)
    except Refusal as refusal:
        assert all(map(is_printable, Voice("es").say(refusal.reason)))
        return False
    voice = Voice("en", [player.name for player in match.players], match.state.rules)
    voice.narrate(match.events())
    match.replayed()
    Flow(Handle(match), "en")
    played_on(match, 30)
    return True
