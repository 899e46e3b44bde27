mma-preview-at-distance = There is nothing to escape from at distance.
mma-preview-own-position = The position is yours, so there is nothing to escape from.
mma-preview-stops-nothing = It cannot stop any attack in the deck here.
