toy-hint-highest = Lay { $card }: it is your highest.
