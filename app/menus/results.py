"""The ending: the champion, the finishing order, the standings over the match, and its awards."""

from collections.abc import Iterator, Sequence

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from app.menus.circuit import CircuitScreen
from app.menus.cup import cup_page
from app.menus.page import MenuPage
from app.menus.replay import ReplayScreen
from app.menus.review import ReviewScreen
from app.menus.setup import SetupScreen
from screens.art.colours import NIGHT, SEAT_COLOURS
from screens.art.picture import art
from screens.art.scenery import champion
from screens.play.flow import Flow
from screens.play.log import verdict
from screens.play.rows import Row
from screens.widgets.banner import Heading
from screens.widgets.graph import Graph, Plot
from screens.widgets.page import Text
from screens.widgets.text import in_colours

_MOST_AWARDS = 4


class ResultsScreen(MenuPage):
    def __init__(self, flow: Flow) -> None:
        self._flow, self._view = flow, flow.handle.view()
        super().__init__(self._view.rules.game)
        self._recording = self.app.store.saves.recording()
        scores = self._recording.scores()
        self._history, self._measure = [it.points for it in scores], scores[-1].measure
        self._graph, self._order, self._awards = Graph(), Text(id="order"), Text(id="awards")
        if len(winners := self._view.outcome.winners) == 1 and not flow.presenter.guided:
            self.app.store.evening[flow.voice.names[winners[0]]] += 1

    def compose_body(self) -> ComposeResult:
        yield Vertical(self.picture, self.menu, id="podium")
        yield Vertical(self._order, self._graph, self._awards, id="story")

    def heading(self) -> Heading:
        caption = self.voice("results-title", laps=self._view.lap)
        name = self.voice(f"{self.game}-about-name")
        return Heading(name, caption, colour=self._flow.presenter.colour)

    def rows(self) -> Sequence[Row]:
        voice = self.voice
        occasion, again = self._flow.handle.occasion, ("rematch", self._rematch)
        if self._flow.presenter.guided:
            again = "real-match", self._real_match
        elif occasion.cup:
            again = "cup", self._cup
        elif occasion.circuit is not None:
            again = "circuit", self._circuit
        return [
            Row(voice(f"results-{again[0]}"), again[1], name=again[0]),
            Row(voice("results-review"), self._review, name="review"),
            Row(voice("results-replay"), self._replay, name="replay"),
            Row(voice("results-menu"), self.app.show_menu, name="menu"),
        ]

    def redraw(self, focus: str = "") -> None:
        super().redraw(focus)
        voice = self._flow.voice
        headline, reason = verdict(voice, self._view.outcome)
        top = [in_colours(headline, voice.names, "bold $gold"), Content.styled(reason, "$faint")]
        self._order.show(Content("\n").join([*top, *self._places()]))
        measure = voice(f"{self.game}-about-{self._measure}")
        self._graph.show(Plot(voice("results-graph", measure=measure), self._history))
        awards = (
            Content.assemble(("★ ", "$gold"), in_colours(voice.say(award.deed), voice.names))
            for award in self._flow.awards()[:_MOST_AWARDS]
        )
        self._awards.show(Content("\n").join(awards))

    def show_picture(self) -> None:
        self.picture.show(art(champion, self._view.outcome.winners))

    def action_back(self) -> None:
        if self.is_active:
            self.app.show_menu()

    def _places(self) -> Iterator[Content]:
        voice, places = self._flow.voice, self._recording.places()
        for seat in sorted(range(len(places)), key=places.__getitem__):
            name, wins = voice.names[seat], self.app.store.evening[voice.names[seat]]
            yield Content.assemble(
                f"{places[seat]}. ",
                (set_cell_size(f" {seat + 1} {name}", 20), f"bold {NIGHT} on {SEAT_COLOURS[seat]}"),
                (f" {self._history[-1][seat]:>2}  ", "bold"),
                (voice("results-evening", wins=wins) if wins else "", "$faint"),
            )

    def _replay(self) -> None:
        self.go_to(ReplayScreen(self._recording))

    def _review(self) -> None:
        self.go_to(ReviewScreen(self._recording))

    def _cup(self) -> None:
        self.app.show_menu()
        self.app.push_screen(cup_page(self.app))

    def _circuit(self) -> None:
        self.app.show_menu()
        self.app.push_screen(CircuitScreen(self.game, self._flow.voice.names[0]))

    def _rematch(self) -> None:
        self.app.start_match(self._view.rules, self._flow.handle.players)

    def _real_match(self) -> None:
        self.app.show_menu()
        self.app.push_screen(SetupScreen(self.game))
