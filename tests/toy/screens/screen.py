"""Top Card's table: a host, a board and an emblem."""

from rules.core.phrase import Who
from screens.table.board import Board
from screens.table.host import Host
from screens.table.question import Question, Scene
from screens.table.screen import TableScreen
from screens.widgets.card import CARD_HEIGHT, CARD_WIDTH, Face, draw_card, draw_card_back
from screens.widgets.drawing import Drawing
from tests.toy.rules.game import Lay, Turned


class ToyHost(Host):
    def ask(self):
        view = self.handle.view(self.handle.actor)
        choices = self.stacks(self.hand(view), lambda card: self.offer(card, Lay(card=card)))
        text = self.voice("toy-table-lay", player=Who(view.seat))
        return Question("lay", text, choices, private=True)

    @classmethod
    def caption(cls, voice, view):
        return voice("toy-table-lap", lap=view.lap)

    def chapter(self, view):
        return "play"

    @classmethod
    def scenes(cls, voice, events, before, after):
        for event in events:
            if isinstance(event, Turned):
                yield Scene("turned", event, after, *voice.narrate([event]), len(event.cards))

    @classmethod
    def hand(cls, view):
        return sorted(view.hand)

    @classmethod
    def face(cls, voice, card):
        return Face(voice.card(card), "green", str(voice.rules.cards[card].value))


class Places(Drawing):
    def paint(self, canvas, moment):
        for seat, name in enumerate(moment.voice.names):
            place = canvas.area(1 + 20 * seat, 1, 20, CARD_HEIGHT + 1)
            place.put(0, 0, f"{name} {moment.view.points[seat]}", "bold")
            card = place.area(0, 1, CARD_WIDTH, CARD_HEIGHT)
            if moment.scene and seat < moment.frame:
                draw_card(card, ToyHost.face(moment.voice, moment.scene.subject.cards[seat]))
            elif moment.scene or seat < moment.view.face_down:
                draw_card_back(card)


class ToyBoard(Board):
    def __init__(self, seats):
        super().__init__(seats)
        self._places = Places()

    def compose(self):
        yield self._places

    def draw(self, moment, room):
        self._places.show(moment)


class Screen(TableScreen):
    host_type, board_type = ToyHost, ToyBoard
