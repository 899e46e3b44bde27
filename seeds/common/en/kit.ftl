kit-aid = { $game }: player aid
kit-rulebook = The rulebook
kit-advice = Print at actual size, and cut along the marks. { $cards ->
        [0] Print the sheets again for each match.
       *[other] The deck has { $cards } cards. Print the page of backs behind each page of them, and find some six-sided dice.
    }
kit-lacking = The kit's font lacks "{ $letters }", of the card "{ $name }". It is printed as "{ $printed }".
