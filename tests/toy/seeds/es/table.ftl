toy-table-lay = { $player }, juega una carta.
toy-table-lap = vuelta { $lap }
