kit-aid = { $game }: hoja de ayuda
kit-rulebook = El reglamento
kit-advice = Imprime a tamaño real y recorta por las marcas. { $cards ->
        [0] Vuelve a imprimir las hojas para cada partida.
       *[other] La baraja tiene { $cards } cartas. Imprime la página de dorsos detrás de cada página de cartas, y busca unos dados de seis caras.
    }
kit-lacking = A la letra del PDF le falta «{ $letters }», de la carta «{ $name }». Se imprime como «{ $printed }».
