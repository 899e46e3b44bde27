mma-hint-press-on = Press on.
