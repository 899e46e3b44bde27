from screens.widgets.card import CARD_HEIGHT, CARD_WIDTH, draw_card_back


def paint(canvas):
    draw_card_back(canvas.area(16, 2, CARD_WIDTH, CARD_HEIGHT), "green")
