# At the table.
puzzle-task = { $title }. { $task }
puzzle-title-retry = Another try
puzzle-title-own = A mistake of yours
puzzle-title-daily = Puzzle of the day, { $level }
puzzle-title = Puzzle { $number } of { $total }, { $level }
puzzle-solver = Player
puzzle-rivals = Fox, Crow, Wolf, Lynx, Otter, Heron, Badger, Hare
puzzle-level-easy = easy
puzzle-level-medium = medium
puzzle-level-hard = hard
puzzle-your-move = { $player }, it is your move.
puzzle-best = Find the best move.
puzzle-improve = Find something clearly better than this: { $played }.
puzzle-clue = { $clue } Ask for a hint again to see the answer.
puzzle-no-clue = Think what each move allows a rival to do next.
puzzle-beside-the-point = That move is not what this puzzle asks for.
puzzle-nothing-left = No real decision was left from here on.

puzzle-right = Right: { $move }.
puzzle-wrong = Not quite: { $move }.
puzzle-answer = The answer: { $move }.
puzzle-same-move = That is what was played.
puzzle-not-best = There is a clearly better move.
puzzle-no-better = That is hardly better than what was played.
puzzle-nothing-better = The coach finds nothing clearly better.
puzzle-streak = { $days ->
        [one] Come back tomorrow to start a streak.
       *[other] That makes { $days } days in a row.
    }
puzzle-do-again = Try again
puzzle-do-show = Show the answer
puzzle-do-mine = Play it anyway
puzzle-do-on = Play it, and go on
puzzle-do-next = Next puzzle
puzzle-do-leave = Leave

# The menu.
puzzle-who = Who is solving
puzzle-who-note = Each person has their own streak, their own progress and their own mistakes.
puzzle-daily = Puzzle of the day
puzzle-daily-state = { $solved ->
        [yes] solved
       *[no] { $game }
    }{ $days ->
        [0] { "" }
        [one] , streak of 1 day
       *[other] , streak of { $days } days
    }
puzzle-daily-note = The same for everyone. Solve it without seeing the answer to add a day to your streak. Your longest: { $best }.
puzzle-solved = { $solved } of { $total } solved
puzzle-game-note = From easy to hard. You go on from the first that you have not solved.
puzzle-own = Your own mistakes
puzzle-own-left = { $count ->
        [0] none
       *[other] { $count } to put right
    }
puzzle-own-note = Review a finished match, and your worst mistakes in it wait for you here.
puzzle-none = There are no puzzles for that game.
puzzle-no-own = No mistake is waiting. Review a finished match to find some.
