treari-puzzle-lethal = Elimina a un rival con este ataque, bloquee como bloquee. Nadie más interviene.
treari-puzzle-lethal-clue = Quien está siendo atacado no puede bloquear.
treari-puzzle-survives = { $count ->
        [0] { $rival } sobrevive incluso sin bloquear.
       *[other] { $rival } sobrevive, porque puede { $blocks }.
    }
