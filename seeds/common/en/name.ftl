name-empty = A name cannot be empty.
name-control = A name cannot hold control characters ({ $code }).
name-long = A name can be at most { $longest } letters wide.
name-repeated = Two players are called { $name }.
name-count = This game takes { $fewest } to { $most } players, not { $given }.
name-unknown-level = There is no such bot. Choose from { $levels }.
name-bot = Bot { $number }
name-you = Rookie
