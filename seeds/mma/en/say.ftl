# The commentary: two lines for each move of art/moves.toml, and for the finishes.

mma-say-cross = { $line ->
        [0] { $doer } posts a right hand. { $rival } signs for it.
       *[1] Straight down the middle, and { $rival } was standing in the middle.
    }
mma-say-jab = { $line ->
        [0] { $doer } rings the doorbell. It is { $rival }'s nose.
       *[1] Tap, tap. { $rival } is getting tired of { $doer }'s glove.
    }
mma-say-uppercut = { $line ->
        [0] { $doer } invites { $rival } to admire the ceiling.
       *[1] { $rival }'s chin takes the lift to the top floor.
    }
mma-say-overhand = { $line ->
        [0] { $doer } throws one from last Tuesday, and it still finds { $rival }.
       *[1] { $rival } should have brought an umbrella for that one.
    }
mma-say-low-kick = { $line ->
        [0] { $doer } chops wood. { $rival } is the tree.
       *[1] { $rival } will be taking the stairs slowly tomorrow.
    }
mma-say-knee = { $line ->
        [0] { $doer }'s knee asks { $rival } what was for lunch.
       *[1] { $rival } folds like a deckchair.
    }
mma-say-head-kick = { $line ->
        [0] { $doer } parts { $rival }'s hair with a shin.
       *[1] { $rival } finds out { $doer }'s shoe size the hard way.
    }
mma-say-ground-and-pound = { $line ->
        [0] { $doer } is kneading, and { $rival } is the dough.
       *[1] { $rival } lay down for a rest. { $doer } has other plans.
    }
mma-say-double-leg = { $line ->
        [0] { $doer } borrows both of { $rival }'s legs without asking.
       *[1] { $rival } leaves on the express train, with { $doer } driving.
    }
mma-say-single-leg = { $line ->
        [0] { $doer } takes a leg, and { $rival } takes up hopscotch.
       *[1] { $rival } makes a poor flamingo.
    }
mma-say-catch-and-sweep = { $line ->
        [0] { $doer } catches the leg and declines to give it back.
       *[1] { $rival } lends a foot and loses the other one too.
    }
mma-say-suplex = { $line ->
        [0] { $doer } Airlines thanks { $rival } for flying.
       *[1] { $rival } sees the whole crowd, upside down.
    }
mma-say-foot-sweep = { $line ->
        [0] { $doer } sweeps the floor. { $rival } was on it.
       *[1] { $rival } looks around for the banana skin.
    }
mma-say-hip-throw = { $line ->
        [0] { $doer } hangs { $rival } out like the washing.
       *[1] One swing of the hips, and { $rival } is a rug.
    }
mma-say-uchi-mata = { $line ->
        [0] { $doer } turns { $rival } into a windmill.
       *[1] { $rival } does a cartwheel, and it was { $doer }'s idea.
    }
mma-say-rear-naked-choke = { $line ->
        [0] { $doer } sings { $rival } a lullaby from behind.
       *[1] { $rival } has a new backpack, and it squeezes.
    }
mma-say-armbar = { $line ->
        [0] { $doer } checks whether { $rival }'s elbow opens both ways.
       *[1] { $rival } would like that arm back, please.
    }
mma-say-kimura = { $line ->
        [0] { $doer } helps { $rival } scratch that spot on the back.
       *[1] { $doer } winds { $rival } up like a clock.
    }
mma-say-guillotine = { $line ->
        [0] { $rival } sticks a neck out. { $doer } keeps it.
       *[1] { $doer } tucks { $rival } under one arm like a newspaper.
    }
mma-say-triangle = { $line ->
        [0] { $doer } gives { $rival } a geometry lesson.
       *[1] Three sides, and { $rival } can't find the door in any.
    }
mma-say-block = { $line ->
        [0] { $rival } knocks. { $doer } is not at home.
       *[1] { $doer } saw that coming from the car park.
    }
mma-say-sprawl = { $line ->
        [0] { $rival } dives for the legs, and gets to taste the mat.
       *[1] { $doer } moves the legs and leaves no address.
    }
mma-say-posture-up = { $line ->
        [0] { $doer } sits up straight, and { $rival } hugs thin air.
       *[1] { $rival } wants a cuddle. { $doer } is not that sort.
    }
mma-say-hip-escape = { $line ->
        [0] { $doer } slips out like wet soap.
       *[1] { $rival } is holding on tight to where { $doer } used to be.
    }
mma-say-clash = { $line ->
        [0] { $doer } and { $rival } meet halfway, and neither gives an inch.
       *[1] Plenty of noise, and nothing for the judges.
    }
mma-say-nothing = { $line ->
        [0] { $doer } and { $rival } guard against nothing at all.
       *[1] A fine staring contest. The crowd wants its money back.
    }
mma-say-ko = { $line ->
        [0] Good night, { $rival }. Somebody fetch a pillow.
       *[1] { $doer } turns out the lights on the way out.
    }
mma-say-submission = { $line ->
        [0] { $rival } taps, and it is not applause.
       *[1] { $rival } would like to keep that, thank you. Tap, tap!
    }
mma-say-other = { $doer } introduces { $rival } to something new: { $card }.
