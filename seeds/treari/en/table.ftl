## The table

treari-table-caption = lap { $lap } · { $attack ->
        [yes] { $player } attacks { $rival }
       *[no] { $player }'s turn
    }
treari-table-whose = { $owner }'s { $card }
treari-table-combatant = { $name }: strength { $strength }
treari-table-corner = strength { $corner }
treari-table-seat = { $player }: { $lives ->
        [0] out of the match
       *[other] { $lives ->
                [one] 1 life
               *[other] { $lives } lives
            }, { $cards ->
                [one] 1 card
               *[other] { $cards } cards
            } in hand
    }.
treari-table-player = { $player }, { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }
treari-table-lead = { $level ->
        [yes] All level on
       *[no] { $players } { $n ->
                [one] leads
               *[other] lead
            } with
    } { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }.
treari-table-quiet = Asked only as the target: { $players }.
treari-table-piles = Cards in the deck: { $deck }; discarded: { $discards }.
treari-table-looms = { $card } looms · { $does }
treari-table-attacks = { $player } attacks { $rival }.
treari-table-threat = { $player } plays { $card } on { $target }.
treari-table-call-it = { $n ->
        [one] { $player }: press { $digits } to call it for { $attacker }, twice for the defence
       *[other] Press { $digits } to call it for { $attacker }, twice for the defence
    }
treari-table-backs = { $player } backs { $backed }.
treari-table-forecast = { $given ->
        [no-answer] If nobody answers
        [all-out] If all go for the lives, unanswered
       *[move] Forecast
    }: { $result }.

## A turn

treari-table-turn = { $player }, play your cards{ $attack ->
        [yes] , attack
       *[no] {""}
    } or end your turn.
treari-table-go-on = { $player }, it is still your turn.
treari-table-see-hand = See my hand
treari-table-end-turn = End turn
treari-table-end-turn-detail = { $may_attack ->
        [yes] You could still attack.{" "}
       *[no] { $fielded ->
                [no] You have not fielded a combatant.{" "}
               *[yes] {""}
            }
    }{ $ends ->
        [yes] This ends the match: the most lives win.
       *[no] { $next } plays next.
    }
treari-table-refill = { $player }, you draw { $count ->
        [one] 1 card
       *[other] { $count } cards
    }. Take a look, and then go on to hide your hand.
treari-table-aim = { $player }, whom does { $card } { $what ->
        [stun] stun
        [kill] kill
        [weaken] weaken
        [strengthen] strengthen
       *[other] choose
    }?
treari-table-omen = { $player }, you are out, but you choose: which event { $strikes ->
        [yes] strikes now?
       *[no] should loom?
    }
treari-table-play = { $card }: { $kind ->
        [militia] does it join a hero, or fight alone?
        [weapon] who carries it?
        [bolt] whom do you destroy?
        [punch] whom do you stun?
        [shot] do you give strength, or take it?
        [boost] who gains strength?
        [wound] who loses strength?
        [healing] whom do you heal?
        [shield] which attacker do you stop?
       *[other] on whom do you play it?
    }
treari-table-no-target = There is nobody to play this card on now.
treari-table-alone = Fight alone
treari-table-shot-at = { $amount } to { $name }
treari-table-shot-by = { $amount } to anyone

## Attacking

treari-table-attack = Attack
treari-table-attack-on = Attack { $rival }
treari-table-rival = Whom do you attack?
treari-table-target = { $player }, what does { $attacker } attack?
treari-table-lives = { $rival }'s lives
treari-table-send-other = Send { $attacker }
treari-table-everyone = { $more ->
        [yes] The rest
       *[no] Everyone
    } at { $rival }'s lives
treari-table-everyone-hint = Send them all at the lives: each one must be blocked, or it takes some.
treari-table-launch = Launch the attack
treari-table-challenged = { $other } blocks { $attacker } with { $blocker }. { $player }, fight or
    call off?
treari-table-fight = Fight
treari-table-call-off = Call off

## Answering

treari-table-anyone = { $shield ->
        [yes] Does anyone answer with a Shield?
       *[no] Does anyone answer?
    } Press your number.
treari-table-nobody = Nobody
treari-table-waiting = { $player } must press { $digit } and decide.
treari-table-respond = { $player }, { $again ->
        [yes] anything else?
       *[no] how do you answer?
    }
treari-table-last-word = { $player }, do you play a card before your attack lands?
treari-table-pass = { $done ->
        [yes] Nothing more
       *[no] No answer
    }
treari-table-back = Go back
treari-table-block = Block { $attacker }
treari-table-blocker = Who blocks { $attacker }?
treari-table-block-with = { $blocker } blocks { $attacker }
treari-table-hurry-note = You would not be asked again until your turn, unless you are the target. A
    recap follows.
treari-table-only-target = Only ask { $player } as the target
treari-table-only-target-note = “Only ask me when I am the target”: when you are attacked, or a card
    or a blocker goes against a combatant of yours. The table shows this wish to everyone.

## Inspect

treari-table-strength = { $role ->
        [attacker] Attacking:
        [target] Attacked:
        [blocker] Blocking:
       *[none] Strength
    } { $sum }.
treari-table-now = Now: { $state }.
treari-table-fielded = { $count ->
        [0] Nobody on the field.
       *[other] On the field: { $combatants }.
    }
treari-table-dice = The dice are the lives, and one that reaches 0 never comes back. ★ marks whose turn it is.
treari-table-reshuffle = When the deck runs out, the discards are shuffled into a new one.
treari-table-discards = { $count ->
        [0] Nothing has been discarded.
       *[other] The latest discards: { $cards }.
    }
