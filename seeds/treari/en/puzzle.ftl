treari-puzzle-lethal = Put a rival out with this attack, however they block. Nobody else steps in.
treari-puzzle-lethal-clue = A defender that is under attack cannot block.
treari-puzzle-survives = { $count ->
        [0] { $rival } survives even without blocking.
       *[other] { $rival } survives, since they can { $blocks }.
    }
