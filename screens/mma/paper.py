"""MMA on paper: each card's kind, and the sheets that keep count in place of the screen."""

from collections.abc import Iterator

from rules.core.values import evolve
from rules.mma.cards import style_word, word
from rules.mma.play.scoring import POSITIONS, position_bonus
from rules.mma.ruleset import Rules
from screens.art.colours import SEAT_COLOURS
from screens.mma.faces import card_face
from screens.play.looks import Face, Paper, Prop, Track
from seeds.voice import Voice

FUEL = "◆"


def paper(voice: Voice) -> Paper:
    rules = voice.rules
    assert isinstance(rules, Rules)
    options, in_play = rules.options, set(rules.deck)
    own_cards = not in_play.isdisjoint({*rules.needs, *rules.abilities})
    fighters = (_fighter(voice, rules, colour) for colour in SEAT_COLOURS[: options.max_players])
    idle = {  # With these options, they only deny a rule of another edition.
        "M13": options.refusals_always_score and options.injured_fights_score,
        "M14": options.refusals_always_score and options.repeat_fights_score,
        "M18": options.fuel_optional,
        "M53": not own_cards,
    }
    return Paper(
        facts={
            "styles": tuple(map(style_word, rules.styles)),
            "own_cards": own_cards,
            "doping_rolls": 1 + options.doping_dice,
        },
        left_out=frozenset(number for number, is_idle in idle.items() if is_idle),
        faces={key: _printed(voice, rules, key) for key in rules.cards},
        props=(*fighters, _fight(voice, rules)),
    )


def _printed(voice: Voice, rules: Rules, key: str) -> Face:
    corner = FUEL if key in rules.fuel else str(getattr(rules.cards[key], "value", ""))
    return evolve(card_face(voice, key), corner=corner, lines=tuple(_kind(voice, rules, key)))


def _kind(voice: Voice, rules: Rules, key: str) -> Iterator[str]:
    card = rules.cards[key]
    yield voice.say(word(card.type)).capitalize()
    if card.type == "attack":
        yield from map(voice.say, (word(card.kind), style_word(card.style), word(card.zone)))
    elif key in rules.fuel:
        yield voice("mma-kit-fuel")


def _fighter(voice: Voice, rules: Rules, colour: str) -> Prop:
    options = rules.options
    # The worst round that a fighter can stay in the game after, on top of all that they can bear.
    injuries = options.ko_injuries - 1 + (options.brutal_margin - 1) // options.injury_margin
    tracks = [
        Track(voice("mma-kit-name")),
        Track(voice("mma-kit-speciality"), tuple(voice.say(style_word(it)) for it in rules.styles)),
        Track(voice("mma-kit-prestige", **dict(options)), _up_to(options.prestige_to_win)),
        Track(
            voice("mma-kit-injuries", **dict(options)), _up_to(max(injuries, options.ko_injuries))
        ),
        Track(voice("mma-kit-knockouts", **dict(options)), _up_to(options.career_kos)),
        Track(voice("mma-kit-met")),
    ]
    if not (options.refusals_always_score and options.repeat_fights_score):
        tracks.append(Track(voice("mma-kit-cowed")))
    face = Face((voice("mma-kit-fighter"),), colour)
    return Prop(face, voice("mma-kit-fighter-text"), tuple(tracks))


def _fight(voice: Voice, rules: Rules) -> Prop:
    options, sides = rules.options, (voice("mma-kit-challenger"), voice("mma-kit-challenged"))
    positions = (f"{voice.say(word(it))} +{position_bonus(options, it)}" for it in POSITIONS)
    stakes = (options.base_stake, options.double_stake, options.triple_stake)
    tracks = [
        Track(voice("mma-kit-position"), tuple(positions)),
        Track(voice("mma-kit-holder"), sides),
        Track(voice("mma-kit-strength"), sides),
        Track(voice("mma-kit-tested"), sides),
    ]
    counts = {
        "stake": _up_to(max(stakes))[min(1, *stakes) :],
        "rounds": _up_to(options.rounds_to_win),
        "fresh": _up_to(options.ko_injuries),
    }
    for count, boxes in counts.items():
        tracks += (Track(voice(f"mma-kit-{count}", side=side), boxes) for side in sides)
    return Prop(Face((voice("mma-kit-fight"),)), voice("mma-kit-fight-text"), tuple(tracks))


def _up_to(most: int) -> tuple[str, ...]:
    return tuple(map(str, range(most + 1)))
