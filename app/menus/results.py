"""The ending: the finishing order, what it was worth, the match's course and its awards."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from app.menus.circuit import Circuit, climb, star_lines
from app.menus.cup import CupSheet
from app.menus.learning import new_match
from app.menus.setup import Setup
from app.menus.sheet import FAINT, TITLE, Front, Line, Sheet, Span, in_columns, seat_chip
from rules.core.match import Match, Occasion
from rules.core.recording import Recording
from screens.art.people import podium_of, portrait_of
from screens.art.picture import Art
from screens.play.flow import Flow
from screens.play.log import verdict
from screens.widgets.rows import Plot, Row
from seeds.editions import nearest_edition
from seeds.rivals import circuit

_MOST_AWARDS = 4


class Results(Sheet):
    layout = "podium"

    def __init__(self, front: Front, match: Match, flow: Flow) -> None:
        super().__init__(front, match.game.name)
        assert match.state.outcome
        self._match, self._flow, self._outcome = match, flow, match.state.outcome
        self.names, self.colour = flow.voice.names, flow.presenter.colour
        self._recording = Recording(match)
        self._scores = self._recording.scores()
        self._gains = self.store.gains(match)
        number, steps = match.occasion.circuit, circuit(self.game)
        is_step = match.occasion.counts and number is not None and number < len(steps)
        self._step = number if is_step else None

    def title(self) -> str:
        return self.game_name()

    def caption(self) -> str:
        return self.voice("results-title", laps=self._match.state.lap)

    def rows(self) -> Sequence[Row]:
        front, match = self.front, self._match
        deeds = self._ways_on()
        if not match.occasion.guided:
            deeds["same-deal"] = partial(self._again, match.seed, Occasion(practice=True))
        deeds["review"] = partial(front.show_review, self._recording)
        deeds["replay"] = partial(front.show_replay, self._recording)
        deeds["menu"] = front.show_menu
        return [Row(self.voice(f"results-{it}"), deed, name=it) for it, deed in deeds.items()]

    def lines(self, row: str) -> Iterator[Line]:
        voice = self._flow.voice
        headline, reason = verdict(voice, self._outcome)
        yield from ([(headline, TITLE)], [(reason, FAINT)])
        places = self._recording.places()
        order = sorted(range(len(places)), key=places.__getitem__)
        headings = [voice("results-player"), self._measure(), voice("results-rating")]
        rows = ([(f"{places[seat]}.", ""), *self._standing(seat)] for seat in order)
        yield from in_columns(["", *headings, voice("results-cup-points")], rows)
        if self._step is not None:
            yield from self._step_lines(self._step)
        elif (wins := self.store.wins_tonight()).total() > 1:
            tally = ", ".join(f"{name} {count}" for name, count in wins.most_common())
            yield [(voice("results-evening", tally=tally), FAINT)]

    def plot(self, row: str) -> Plot | None:
        title = self.voice("results-graph", measure=self._measure())
        return Plot(title, [score.points for score in self._scores])

    def footnotes(self) -> Iterator[Line]:
        for award in self._flow.course.awards()[:_MOST_AWARDS]:
            yield f"• {self._flow.voice.say(award.deed)}"

    def picture(self, row: str) -> Art | None:
        players = self._match.players
        if self._step is not None and not self._is_cleared:
            return portrait_of(players[1])  # A loss gets no confetti.
        return podium_of([players[seat] for seat in self._outcome.winners])

    def leave(self) -> None:
        self.front.show_menu()

    @property
    def _is_cleared(self) -> bool:
        return bool(self._gains.stars)

    def _measure(self) -> str:
        return self.voice(f"{self.game}-about-{self._scores[-1].measure}")

    def _standing(self, seat: int) -> list[Span]:
        rating, points = self._gains.ratings.get(seat), self._gains.cup_points.get(seat)
        moved = f"{rating[1]} ({rating[1] - rating[0]:+})".replace("-", "−") if rating else ""
        return [
            seat_chip(seat, self.names[seat]),
            (str(self._scores[-1].points[seat]), "bold"),
            (moved if points is None else "", FAINT),
            ("" if points is None else f"+{points}", TITLE),
        ]

    def _step_lines(self, number: int) -> Iterator[Line]:
        voice, steps = self.voice, circuit(self.game)
        if not self._is_cleared:
            yield from ("", [(voice("circuit-not-cleared", step=number + 1), "bold")])
            return
        if number + 1 < len(steps):
            ahead = tuple(rival.name for rival in steps[number + 1].rivals)
            news = voice("circuit-cleared", step=number + 1, rivals=ahead)
        else:
            news = voice("circuit-title", game=self.game_name())
        yield from ("", [(news, TITLE)])
        yield from star_lines(voice, self.game, steps[number], self._gains.stars)

    def _ways_on(self) -> dict[str, Callable[[], object]]:
        front, players = self.front, self._match.players
        if self._match.occasion.guided:
            edition = nearest_edition(self._match.state.rules)
            setup = partial(Setup, front, self.game, players=players, edition=edition)
            return {"real-match": partial(self._leave_for, setup)}
        if self._gains.cup is not None:
            return {"cup": partial(self._leave_for, partial(CupSheet, front, self._gains.cup))}
        if self._step is None:
            return {"rematch": lambda: self._again(front.fresh_seed(), Occasion())}
        back = partial(self._leave_for, partial(Circuit, front, self.game, players[0]))
        if self._is_cleared:
            return {"climb-on": back}
        again = partial(climb, front, self.game, players[0], self._step)
        return {"try-again": again, "circuit": back}

    def _leave_for(self, sheet: Callable[[], Sheet]) -> None:
        self.front.show_menu()
        self.front.open(sheet())

    def _again(self, seed: int, occasion: Occasion) -> None:
        match = self._match
        self.front.seat_match(new_match(match.state.rules, match.players, seed, occasion))
