from dataclasses import replace

SHOWS = ()


def cards(state):
    return ()


def hidden(state, seat):
    return set()


def scrambled(state, seat, random):
    whispered = state.whispered
    if state.phase == "enigma" and state.holder("alma-fria") not in (None, seat):
        whispered = (random.randrange(11, 1000), random.randrange(11, 1000))
    return replace(state, whispered=whispered, chance=random.getrandbits(40))
