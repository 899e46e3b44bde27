from rules.core.bots import Advice, Strategy
from rules.core.phrase import Named, say


class Bots(Strategy):
    def impulse(self, view, legal, chance):
        return legal[0]

    def advise(self, view, legal, chance):
        best = max(legal, key=lambda action: view.rules.cards[action.card].value)
        return Advice(best, say("toy-hint-highest", card=Named(best.card)))
