toy-hint-highest = Juega { $card }: es la más alta que tienes.
