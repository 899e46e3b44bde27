toy-table-lay = { $player }, lay a card.
toy-table-lap = lap { $lap }
