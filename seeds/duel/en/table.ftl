duel-table-lap = lap { $lap }
duel-table-leads-bouts = { $leader } leads { $most }–{ $next } in bouts
duel-table-leads-parts = { $leader } leads, { $most } { $most ->
        [one] part
       *[other] parts
    } to { $next }
duel-table-level-bouts = { $most }–{ $most } in bouts
duel-table-level = { $who ->
        [all] level,
        [named] { $leaders } lead,
       *[counted] { $count } players lead,
    } { $most } { $most ->
        [one] part
       *[other] parts
    } each
duel-table-standing = Score: { $standing }.

# The questions, each with the example in its box.
duel-table-ask-rival = { $player }, whom do you attack?
duel-table-type-rival = type it all, as in "attack { $rival } { $example }"
duel-table-ask-attack = { $player }, where do you attack { $rival }?
duel-table-type-attack = type "attack { $example }"
duel-table-ask-answer = { $player }, { $may ->
        [counter] { $winded ->
            [yes] you are winded, so you cannot defend.
           *[no] your { $part } cannot be defended without a whole neighbour.
        } Strike back at { $rival }.
        [defend] you have nothing in reach: defend your { $part }.
       *[both] do you defend your { $part }, or strike back at { $rival }?
    }
duel-table-type-answer = type { $may ->
        [counter] "attack { $example }"
        [defend] "defend"
       *[both] "defend" or "attack { $example }"
    }
duel-table-ask-counter = { $player }, a counter-attack on your { $part }! Defend, or press on?
duel-table-type-counter = type "defend" or "press on"
duel-table-ask-extra = { $player }, your extra turn: attack unanswered{ $kind ->
        [none] .
        [heal] , or heal a wound.
        [block] , or block the blow.
       *[guard] , or guard a part.
    }
duel-table-type-extra = type the move, as in "{ $verb } { $example }"
duel-table-ask-guard-where = { $player }, which part do you guard?
duel-table-type-guard-where = type "defend { $example }"
duel-table-ask-heal-where = { $player }, which part do you heal?
duel-table-type-heal-where = type "defend { $example }"
duel-table-ask-roles = Onlookers play the roles of the reckoning. Share them out like this?
duel-table-ask-digit = { $player }, the { $second ->
        [yes] second
       *[no] first
    } number, digit by digit: { $dots }
duel-table-ask-rest = { $player }, you said "{ $said }". { $rest }
duel-table-last-exchange = This exchange is the last: then whoever is ahead wins.
duel-table-type-roles = { $player } types a role, or "pass"
duel-table-ask-alma-fria = { $player }, you are Alma fría: say two numbers above { $above }.{ $watched ->
        [yes] {" "}No peeking, { $enigma } (Enigma)!
       *[no] {""}
    }
duel-table-type-alma-fria = type them, { $mixed ->
        [yes] each with an even digit and an odd one,{" "}
       *[no] {""}
    }as in "96 94"
duel-table-ask-enigma = { $player }, you are Enigma: say an operation, with the numbers unseen.
duel-table-type-enigma = type "add" or its sign
duel-table-ask-resolo = { $player }, you are Resolo: split { $first } and { $second } into pieces to { $operation }.
duel-table-type-resolo = type pieces that use every digit{ $reorder ->
        [no] , in order
       *[yes] {""}
    }
duel-table-ask-by-hand = { $player }, Resolo by hand: split { $first } and { $second }, and { $operation }. Get it wrong and chance speaks instead.
duel-table-type-by-hand = type the pieces, then = and the result

# The buttons.
duel-table-attack = Attack { $part }
duel-table-part = { $part }
duel-table-keypad = Keypad
duel-table-keypad-detail = Pick your numbers digit by digit, without typing.
duel-table-keypad-next = Next number
duel-table-keypad-say = Say them
duel-table-keypad-back = Back
duel-table-block = Block
duel-table-defend = Defend
duel-table-press-on = Press on
duel-table-guard-menu = Guard
duel-table-guard-menu-detail = Choose a part of yours. Its guard would stop one attack, even one in the air.
duel-table-heal-menu = Heal
duel-table-heal-menu-detail = Choose a wounded part of yours, which would be whole again.
duel-table-leave = Chance
duel-table-parity = Make it { $parity }
duel-table-vote = Vote { $parity }
duel-table-accept = Accept
duel-table-change = Change { $role }
duel-table-all-chance = All to chance
duel-table-all-chance-detail = Nobody takes a role, until you share them out again from the pause menu.
duel-table-roles = Share the roles out again
duel-table-roles-note = Before the next reckoning. A role that you hand to somebody stays theirs; the others rotate.
duel-table-role-alma-fria = Picks the two numbers in secret.
duel-table-role-enigma = Picks the operation without seeing the numbers.
duel-table-role-resolo = { $sealed ->
        [yes] Splits the numbers; then a coin shares out even and odd.
       *[no] Splits the numbers, and nearly always decides who gains the extra turn.
    }
duel-table-voter-alma-fria = Picks two numbers in secret. The first is a vote: even or odd.
duel-table-voter-enigma = Picks the operation, which is a vote: + and × even, − and ÷ odd.
duel-table-voter-resolo = Splits the numbers, and the result is the third vote.
duel-table-hint-roles = Accept: the roles rotate, so that everyone gets to play all three.
duel-table-hint-enigma = Try it: adding makes a sum that is easy to follow.
duel-table-hint-resolo = Try it: take these ready pieces, or type your own.

# Resolo by hand.
duel-table-by-hand = Resolo by hand
duel-table-by-hand-note = A person who is Resolo says the pieces and the result, unaided. A wrong result leaves the say to chance.
duel-table-clock = Resolo's clock
duel-table-clock-note = Resolo works by hand and has { $seconds } seconds. After that, the say goes to chance.
duel-table-switched = { $on ->
        [yes] On.
       *[no] Off.
    } { $note }
duel-table-would-work-out = { $terms } = ? The result is checked when you press Enter.
duel-table-result-missing = Say the result too: type = after the pieces, and then the number.
duel-table-no-ready-pieces = By hand there are no ready pieces: type your own, and the result.
duel-table-resolo-waits = Resolo works by hand, and speaks on a line of their own.
duel-table-slipped = Wrong, { $player }: { $calculation }. Chance speaks instead.
duel-table-out-of-time = Time is up, { $player }. Chance speaks instead.
duel-table-hint-by-hand = By hand, the sum is yours alone. If it is too hard, leave it to chance.

# What would happen.
duel-table-if-it-lands = A hit on { $rival }'s { $part } would { $effect ->
        [absorbed] only break the guard.
       *[hit] { $left ->
            [0] kill{ duel-table-and-win }
            [one] leave one part.
           *[other] leave { $left } parts.
        }
    }
duel-table-and-win = { $ends ->
        [match] , and win you the match.
        [bout] , and win you the bout.
       *[nothing] .
    }
duel-table-and-lose = { $ends ->
        [match] {" "}and lose the match
        [bout] {" "}and lose the bout
       *[nothing] {""}
    }
duel-table-would-leave-answers = { $can_defend ->
        [yes] { $count ->
            [0] The only answer would be to defend.
           *[other] It would open your { $parts } to a counter.
        }
       *[no] { $count ->
            [0] There is no answer: it would land at once.
           *[other] It cannot be defended, but would open your { $parts } to a counter.
        }
    }
duel-table-would-tire = You could not defend the next attack.
duel-table-would-block = You would block the attack on your { $part }.
duel-table-would-attack = You would attack { $rival }'s { $part }.
duel-table-would-guard = You would guard your { $part }.
duel-table-would-heal = You would heal your { $part }.
duel-table-would-defend = You would stop the attack on your { $part }, but strike no blow.
duel-table-would-give-up = You would save your { $part }, but give up your own attack.
duel-table-would-press-on = Your attack would land first.
duel-table-would-end-exchange = The exchange would end, with no extra turn.
duel-table-would-let-through = { $effect ->
        [absorbed] Your guard would stop their attack.
        [void] Their attack would come too late.
       *[hit] Their attack would stay in the air.
    }
duel-table-would-risk-death = You would die{ duel-table-and-lose }, unless you gain the extra turn and it saves you.
duel-table-would-absorb = { $count ->
        [one] A guard would stop a blow.
       *[other] Guards would stop { $count } blows.
    }
duel-table-would-waste = One blow would be wasted.
duel-table-would-die = You would die{ duel-table-and-lose }.
duel-table-would-end = { $left ->
        [0] It would kill { $rival }{ duel-table-and-win }
       *[other] Parts left: you { $own }, { $rival } { $left }.
    }
duel-table-would-stand-aside = You would take no role in this exchange.
duel-table-would-leave = Chance would speak for you, and it takes no side.
duel-table-would-whisper = That will do. It stays hidden until Enigma has spoken.
duel-table-would-operate = Resolo would have to { $operation } the pieces.
duel-table-would-reckon = { $calculation }, { $parity }{ $then ->
        [vote] .
        [coin] : a coin would say whose.
       *[turn] : the extra turn would go to { $gainer }.
    }
duel-table-would-whisper-ready = Ready numbers, hidden until Enigma has spoken.
duel-table-would-vote = A vote for { $sealed ->
        [yes] { $parity }.
       *[no] { $side }.
    }
duel-table-would-carry = That wins the vote for { $sealed ->
        [yes] { $parity }
       *[no] { $side }
    }{ $upsets ->
        [0] .
       *[other] , unless the die shows { $upsets } or less.
    }
duel-table-more-says = { $count ->
        [one] One more say follows.
       *[other] { $count } more says follow.
    }

# The table in words.
duel-table-has-left = { $count ->
        [one] One part left:
       *[other] { $count } parts left:
    } { $parts }.
duel-table-has-guards = Guarded: { $parts }.
duel-table-is-out = { $conceded ->
        [yes] Has conceded.
       *[no] Dead at the hands of { $killer }.
    }
duel-table-plays-on = The dead can still take a role.
duel-table-is-winded = Winded: cannot defend the next attack.
duel-table-has-bouts = Bouts won: { $won } of { $needed }.
duel-table-blow-in-air = In the air: { $seat }'s attack on { $target }'s { $part }.
duel-table-regrouped = The digits of { $first } and { $second } move into the pieces { $pieces }.
duel-table-chance = chance
duel-table-undefended = { $winded ->
        [yes] { $player } is winded from the last defence.
       *[no] { $player } has no whole part beside the { $part } to defend with.
    }
duel-table-lands = { $blow ->
        [opening] First attack.
        [counter] Counter-attack.
       *[extra] Extra attack.
    } { $told }

# The board.
duel-table-tag-winded = winded
duel-table-tag-bouts = bouts won: { $won } of { $needed }
duel-table-tag-strikes = { $effect ->
        [hit] hits!
        [absorbed] is stopped
       *[void] too late
    }
duel-table-parts = { $count } { $count ->
        [one] part
       *[other] parts
    }
duel-table-left = { $count ->
        [0] { $conceded ->
            [yes] conceded
           *[no] dead
        }
       *[other] { duel-table-parts } left
    }
duel-table-label = { $part }{ $state ->
        [hit] {" "}wounded
        [struck] {" "}just hit!
        [aimed] {" "}in danger
        [guarded] {" "}guarded
        [saved] {" "}defended
        [healed] {" "}healed
       *[whole] {""}
    }
duel-table-thought-title = Who gets the extra turn?
duel-table-thought-sides = { $sealed ->
        [yes] A coin will share out even and odd.
       *[no] Even: { $even }. Odd: { $odd }.
    }
duel-table-thought-role = { $role } ({ $player }): { $said }
duel-table-thought-chance-alma-fria = Chance's numbers: { $said }
duel-table-thought-chance-enigma = Chance's operation: { $said }
duel-table-thought-chance-resolo = Chance's pieces: { $said }
duel-table-thought-alma-fria = will say two numbers.
duel-table-thought-secret = two secret numbers.
duel-table-thought-enigma = will say an operation.
duel-table-thought-resolo = will split two numbers and work them out.
duel-table-thought-numbers = { $first } and { $second }
duel-table-thought-vote = { $voter } votes { $parity }.
duel-table-thought-sum = { $said ->
        [no] trying { $calculation }.
       *[yes] { $calculation }.
    }
duel-table-thought-result = The result { $votes ->
        [yes] votes
       *[no] is
    } { $parity }.
duel-table-thought-outcome = { $votes ->
        [yes] Two votes for { $parity }: { $side }'s side.
       *[no] { $sealed ->
            [yes] The coin gives { $parity } to { $side }.
           *[no] And { $parity } is { $side }'s side.
        }
    }
duel-table-thought-die = A die of { $faces } or less overturns the vote. { $state ->
        [stands] It is { $die }: the vote stands.
        [upset] It is { $die }: overturned!
       *[no] It rolls.
    }
duel-table-thought-gainer = Extra turn for { $gainer }
duel-table-tag-extra = extra turn
duel-table-part-of = { $player }'s { $part }
duel-table-part-is = { $state ->
        [hit] Wounded. It cannot be attacked again.
        [guarded] Guarded. The guard stops one attack, and is then gone.
       *[whole] Whole. One hit wounds it.
    }
duel-table-part-touches = Next to: { $parts }.
duel-table-played-by = Played by { $holder }.
