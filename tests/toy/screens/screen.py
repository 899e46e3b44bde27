"""Top Card's board."""

from screens.play.looks import CardTarget
from screens.table.board import Board
from screens.table.screen import TableScreen
from screens.widgets.canvas import seat_chip
from screens.widgets.card import Card, draw_card, draw_card_back
from screens.widgets.drawing import Drawing
from tests.toy.screens.presenter import ToyPresenter


class Places(Drawing):
    def paint(self, canvas, model):
        for seat, name in enumerate(model.voice.names):
            place = canvas.area(1 + 20 * seat, 1, 19, 7)
            place.put(0, 0, f"{name} {model.view.points[seat]}", seat_chip(seat))
            card = place.area(0, 1, 12, 6)
            if model.scene and seat < model.progress * model.view.seats:
                turned = model.scene.subject.cards[seat]
                face = ToyPresenter.face(model.voice, turned)
                draw_card(card, Card(face, target=CardTarget(turned)))
            elif model.scene or seat < model.view.face_down:
                draw_card_back(card)


class ToyBoard(Board):
    DEFAULT_CSS = "ToyBoard { max-height: 9; }"

    def __init__(self, seats):
        super().__init__(seats)
        self._places = Places()

    def compose(self):
        yield self._places

    def draw(self, model):
        self._places.show(model)


class ToyScreen(TableScreen):
    board_type = ToyBoard


SCREEN = ToyScreen
