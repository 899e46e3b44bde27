"""What the board shows at one instant: the table, what has just befallen it, and what would."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from rules.core.events import Event
from rules.core.phrase import Argument, Who
from rules.treari import events
from rules.treari.play.field import find, strength
from rules.treari.play.lives import dice
from rules.treari.previews import whole_result
from rules.treari.state import Combatant, View
from screens.art.colours import GOLD, SEAT_COLOURS
from screens.art.motion import during
from screens.art.picture import Art, art
from screens.play.looks import Face, signed
from screens.table.board import BoardModel
from screens.treari import scenes, text
from screens.treari.art.effects import HARM, MEND, SPARK, blow
from screens.treari.faces import card_art, card_face
from screens.treari.scenes import Happening, Target
from screens.widgets.dice import Lives

IMPACT = 0.5  # Of an animation. Until then the table is as it was.


class Tag(NamedTuple):
    text: str
    colour: str = ""  # Of the patch that it is written on, if it has one.
    is_minor: bool = False  # It gives way before an ability does.


class Piece(NamedTuple):
    """A combatant. Its `face` and `tags` take room; the rest may change with the focus."""

    id: int
    face: Face
    tags: tuple[Tag, ...]
    foretold: Tag | None = None
    focused: bool = False
    lit: bool = False  # It acts in this step, or is acted on.
    gone: bool = False
    overlay: Art | None = None


class Status:
    def __init__(self, model: BoardModel[View]) -> None:
        self.model, self.voice = model, model.voice
        self.happening: Happening | None = model.happening
        self.pointed = model.target if isinstance(model.target, Target) else Target()
        self.view, self._befallen = model.asked_on or model.view, tuple[Event, ...]()
        self._before = self.happening.before if self.happening else self.view
        if self.happening and model.progress < IMPACT:
            self.view = self._before
        elif self.happening:
            self._befallen = self.happening.events

    @cached_property
    def combatants(self) -> list[Combatant]:
        gone = self.happening.gone if self.happening else ()
        by_id = {one.id: one for one in (*gone, *self.view.combatants)}
        return [by_id[number] for number in sorted(by_id)]

    def pieces(self, seat: int) -> list[Piece]:
        return [self._piece(one) for one in self.combatants if one.owner == seat]

    def lives(self, seat: int) -> Lives:
        voice, now, ahead = self.voice, self.view.lives[seat], self._ahead.lives[seat]
        count = self.view.rules.options.dice_for(self.view.seats)
        faces, later = ((*dice(lives), 0, 0)[:count] for lives in (now, ahead))
        change = ahead - now or now - self._before.lives[seat]
        wording = {"n": abs(change), "gain": change > 0, "would": ahead != now}
        brief = f"→ {ahead}" if ahead != now else signed(change)
        colour = MEND if change > 0 else HARM
        return Lives(
            faces,
            tuple(then < face for face, then in zip(faces, later, strict=True)),
            voice("treari-state-lives", lives=now),
            (voice("treari-state-change", **wording), brief) if change else (),
            "green" if change > 0 else "red",
            Target(seat=seat),
            self._overlay(colour) if change else None,
        )

    def news(self) -> Iterator[Tag]:
        """For the line under the seats, from the most pressing."""
        voice, view, model = self.voice, self.view, self.model
        card = self.happening.card if self.happening else view.threat and view.threat.card
        if model.callers and view.attack:
            yield from self._calls()
        elif card and view.rules.kinds[card] not in ("hero", "militia"):
            face = card_face(voice, card)
            yield Tag(f"{face.name} · {' · '.join(face.lines)}", face.colour)
        if looming := text.looming(voice, view):
            yield Tag(looming, MEND)
        yield Tag(text.standing(voice, view))
        if isinstance(model.notes, frozenset) and model.notes:
            yield Tag(text.wishes(voice, model.notes))
        yield Tag(text.piles(voice, view))

    def goals(self) -> Iterator[Target]:
        """What the step on show acts on."""
        for event in self.happening.events if self.happening else ():
            if isinstance(event, events.Fought) and event.combat:
                yield Target(event.combat.defender.combatant)
            elif (touched := scenes.touched(event)) is not None:
                yield Target(touched)
            elif isinstance(event, events.Effect):
                yield Target(seat=vars(event)["seat"])

    def _calls(self) -> Iterator[Tag]:
        voice, backing = self.voice, dict(self.model.calls)
        waiting = [seat for seat in self.model.callers if seat not in backing]
        if waiting:
            digits = ", ".join(str(seat + 1) for seat in waiting)
            asked: dict[str, Argument] = {"player": Who(waiting[0]), "n": len(waiting)}
            yield Tag(
                voice("treari-table-call-it", **asked, digits=digits, attacker=Who(self.view.turn)),
                GOLD,
            )
        for seat, backed in backing.items():
            yield Tag(voice("treari-table-backs", player=Who(seat), backed=Who(backed)))

    def _piece(self, one: Combatant) -> Piece:
        voice, view, happening = self.voice, self.view, self.happening
        gone, mark = not find(view, one.id), self._marks.get(one.id)
        tags = [mark] if mark else [Tag(voice("treari-state-gone"))] if gone else []
        if happening and Target(one.id) in happening.actors and not self._is_fight:
            tags = [Tag(voice("treari-state-acts"), GOLD), *tags]
        lit = bool(mark) or bool(happening and Target(one.id) in happening.actors)
        if not (gone or mark):
            tags += (Tag(role, SPARK) for role in text.roles(voice, view, one))
        if not gone:
            said = {tag.text for tag in tags}
            tags += (Tag(state) for state in text.conditions(voice, one) if state not in said)
            tags += (Tag(source, is_minor=True) for source in text.sources(voice, one))
        face = Face(
            (voice.card(one.card),),
            SEAT_COLOURS[one.owner],
            card_art(view.rules, one.card),
            corner=str(max(0, strength(view.rules, one))),
            lines=text.abilities(voice, one),
        )
        return Piece(
            one.id,
            face,
            tuple(tags),
            self._foretold.get(one.id),
            one.id == self.pointed.combatant,
            lit,
            gone,
            self._overlay(mark.colour) if mark and mark.colour != GOLD else None,
        )

    @cached_property
    def _is_fight(self) -> bool:
        """Then the marks themselves say who acts."""
        told = self.happening.events if self.happening else ()
        return any(isinstance(event, events.Fought | events.Hit) for event in told)

    def _overlay(self, colour: str) -> Art | None:
        share = during(self.model.progress, IMPACT, 1)
        return art(blow, colour, round(share, 2)) if 0 < share < 1 else None

    @cached_property
    def _marks(self) -> dict[int, Tag]:
        marks = {}
        for event in self._befallen:
            if isinstance(event, events.Fought) and (combat := event.combat):
                for side in (combat.attacker, combat.defender):
                    marks[side.combatant] = Tag(self.voice("treari-state-wins"), GOLD)
            elif isinstance(event, events.Hit) and event.source is not None:
                hits = self.voice("treari-state-hits", **event.arguments())
                marks[event.source] = Tag(hits, GOLD)
        return marks | self._marked(self._befallen, would=False)

    @cached_property
    def _forecast(self) -> tuple[View, list[Event]]:
        """A step is not a moment to look ahead from, unless a question is asked over it."""
        view, pointed = self.view, self.pointed
        if (self.happening and not self.model.asked_on) or view.outcome:
            return view, []
        moments = whole_result(view, *pointed.moves, seat=pointed.mover)
        told = [event for moment in moments for event in moment.events]
        return moments[-1].after if moments else view, told

    @property
    def _ahead(self) -> View:
        return self._forecast[0]

    @cached_property
    def _foretold(self) -> dict[int, Tag]:
        return self._marked(self._forecast[1], would=True)

    def _marked(self, told: Iterable[Event], *, would: bool) -> dict[int, Tag]:
        """An effect that has no word of its own, `treari-state-mark-TAG`, is only pointed out."""
        marks = {}
        for event in told:
            key = f"treari-state-mark-{event.tag}"
            known, touched = self.voice.knows(key), scenes.touched(event)
            if touched is not None and (known or isinstance(event, events.Effect)):
                words = self.voice(
                    key if known else "treari-state-mark", would=would, **event.arguments()
                )
                marks[touched] = Tag(words, HARM if isinstance(event, events.Harm) else MEND)
        return marks
