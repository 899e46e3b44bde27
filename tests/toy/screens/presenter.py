"""Top Card's question, its scene and its cards."""

from functools import partial

from rules.core.phrase import Who
from screens.play.asker import Asker
from screens.play.looks import Face
from screens.play.presenter import Presenter
from screens.play.question import Question, Scene
from tests.toy.rules.game import Lay, Turned


class ToyPresenter(Presenter):
    def ask(self):
        view = self.handle.view(self.handle.actor)
        ask, face = Asker(self.handle, self.voice), partial(self.face, self.voice)
        choices = ask.cards(self.hand(view), lambda card: ask.offer(card, Lay(card=card)), face)
        text = self.voice("toy-table-lay", player=Who(view.seat))
        return Question("lay", text, choices, private=True)

    @staticmethod
    def caption(voice, view):
        return voice("toy-table-lap", lap=view.lap)

    def describe(self, view):
        return [f"{name}: {n}" for name, n in zip(self.voice.names, view.points, strict=True)]

    def chapter(self, view):
        return "play"

    @staticmethod
    def scenes(voice, moments):
        for moment in moments:
            for event in moment.events:
                if isinstance(event, Turned):
                    (text,) = voice.narrate([event])
                    yield Scene("turned", event, moment.after, text, seconds=0.3, waits=True)

    @staticmethod
    def hand(view):
        return sorted(view.hand)

    @staticmethod
    def face(voice, card):
        return Face((voice.card(card),), "#5fcf6f", corner=str(voice.rules.cards[card].value))


PRESENTER = ToyPresenter
