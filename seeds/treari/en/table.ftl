treari-table-caption = lap { $lap } · { $player }'s turn

## The board

treari-table-kind = { $colour ->
        [grey] hero
        [orange] militia
        [blue] action
       *[green] event
    }
treari-table-out = out
treari-table-no-effect = This time it touches nobody.
treari-table-term = { $source ->
        [militia] militia
        [weapons] weapon
        [shots] this turn
       *[ability] ability
    }

## Forecasts and results

treari-table-a-militia = a militia of { $owner }'s
treari-table-many = { $n } cards
treari-table-sum-out = { $done ->
        [yes] { $rival } loses their last life and is out!
       *[no] { $rival } would be out of the match!
    }
treari-table-sum-lives = { $rival } { $done ->
        [yes] loses
       *[no] would lose
    } { $lost ->
        [one] 1 life
       *[other] { $lost } lives
    }{ $done ->
        [yes] {" "}and has { $left } left.
       *[no] .
    }
treari-table-sum-dead = { $losses } { $done ->
        [yes] { $count ->
                [one] dies
               *[other] die
            }
       *[no] would die
    }.
treari-table-sum-nothing = { $done ->
        [yes] The attack on { $rival } comes to nothing.
       *[no] The attack on { $rival } would come to nothing.
    }
treari-table-event = { $player } draws an event: { $card }!

## A turn

treari-table-turn = { $player }, play your cards, attack or end your turn.
treari-table-go-on = { $player }, it is still your turn.
treari-table-see-hand = See my hand
treari-table-no-cards = You have no cards.
treari-table-attack = Attack
treari-table-end-turn = End turn
treari-table-end-turn-key = e
treari-table-end-turn-detail = { $may_attack ->
        [yes] You could still attack.{" "}
       *[no] { $fielded ->
                [no] You have not fielded a combatant.{" "}
               *[yes] {""}
            }
    }{ $next } plays next.
treari-table-rival = Whom do you attack?
treari-table-at-most = With everyone at their lives and no answer: { $summary }

## Cards

treari-table-no-target = There is nobody to play this card on now.
treari-table-alone = Fight alone
treari-table-by = { $amount } strength
treari-table-play-militia = { $card }: does it join a hero, or fight alone?
treari-table-play-weapon = { $card }: who carries it?
treari-table-play-bolt = { $card }: whom do you destroy?
treari-table-play-punch = { $card }: whom do you stun?
treari-table-play-shot = { $card }: do you give strength, or take it?
treari-table-play-boost = { $card }: who gains strength?
treari-table-play-wound = { $card }: who loses strength?
treari-table-play-healing = { $card }: whom do you heal?
treari-table-play-shield = { $card }: which attacker do you stop?

## Attacking

treari-table-target = { $player }, where does { $attacker } go?
treari-table-lives = { $rival }'s lives
treari-table-everyone = { $more ->
        [yes] The rest
       *[no] Everyone
    } at { $rival }'s lives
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
treari-table-threat = { $player } plays { $card } on { $target }.
treari-table-nobody = Nobody
treari-table-waiting = This attack puts { $player } out, so they must press { $digit } and decide.
treari-table-unanswered = With no more answers: { $summary }
treari-table-respond = { $player }, { $again ->
        [yes] anything else?
       *[no] how do you answer?
    }
treari-table-pass = { $done ->
        [yes] Nothing more
       *[no] No answer
    }
treari-table-back = Go back
treari-table-block = Block { $attacker }
treari-table-blocker = Who blocks { $attacker }?
treari-table-everyone-key = x
treari-table-block-with = { $blocker } blocks { $attacker }
treari-table-hurry-note = You would not be asked again until your turn, unless you are the target. A
    recap follows.
treari-table-only-target = Only ask { $player } as the target
treari-table-only-target-note = “Only ask me when I am the target”: when you are attacked, or a card
    or a blocker goes against a combatant of yours. The table shows this wish to everyone.

## The table in words

treari-table-whose = { $owner }'s { $card }
treari-table-more = And { $count } more, in the log or on the table.
treari-table-now = this turn
treari-table-strength = Strength { $sum }.
treari-table-piles = deck { $deck } · discards { $discards }
treari-table-attacks = { $player } attacks { $rival }.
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
treari-table-combat = { $one } { $tie ->
        [yes] { $done ->
                [yes] ties with
               *[no] would tie with
            }
       *[no] { $done ->
                [yes] beats
               *[no] would beat
            }
    } { $other }.
treari-table-clash = { $card } { $result ->
        [hit] would take { $lives ->
                [one] 1 life
               *[other] { $lives } lives
            }
        [shielded] has been stopped by a Shield
        [called-off] has been called off
        [destroyed] has fallen on the way
        [stunned] is stunned, and stays behind
       *[no-target] has no target left
    }.
treari-table-rescue = { $players } { $count ->
        [one] steps
       *[other] step
    } in for { $rival }.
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

## What a move would do

treari-table-would-died = { $seat }'s { $card } would die.
treari-table-would-militia-fell = A militia would die in place of { $seat }'s { $card }.
treari-table-would-militia-wrecked = { $seat }'s { $card } would lose its militia.
treari-table-would-stunned = { $seat }'s { $card } would be stunned.
treari-table-would-weakened = { $seat }'s { $card } would drop to { $strength }.
treari-table-would-strengthened = { $seat }'s { $card } would rise to { $strength }.
treari-table-would-boosted = { $owner }'s { $target } would rise to { $strength }.
treari-table-would-equipped = { $card } would rise to { $strength }.
treari-table-would-recruited = { $card } would gain a militia.
treari-table-would-summoned = { $card } would return to fight for { $seat }.
treari-table-would-defected = { $card } would leave { $seat } and join { $to }.
treari-table-would-scouted = { $seat } would draw { $cards }.
treari-table-would-hurt = { $change ->
        [0] { $seat } would keep their last life.
       *[other] { $seat } would drop to { $after }.
    }
treari-table-would-healed = { $change ->
        [0] { $seat } would gain nothing: no die has room.
       *[other] { $seat } would go from { $before } to { $after } lives.
    }
treari-table-would-threat-shielded = It would save { $owner }'s { $target } from { $threat }.
treari-table-would-attacker-shielded = It would stop { $owner }'s { $target }.
treari-table-everyone-hint = Send them all at the lives: each one must be blocked, or it takes some.
treari-table-last-word = { $player }, do you play a card before your attack lands?

## Labels on the board, and Inspect

treari-table-robot = a robot
treari-table-lives-left = { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }
treari-table-cards = { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
treari-table-mark = { $mark ->
        [attacks] attacks
        [blocks] blocks
        [target] defends
        [dies] { $done ->
                [yes] dies
               *[no] would die
            }
        [loses-militia] { $done ->
                [yes] loses ■
               *[no] risks ■
            }
        [stunned] { $done ->
                [yes] stunned
               *[no] → zZ
            }
        [defects] { $done ->
                [yes] defects
               *[no] would go
            }
        [returns] returns
        [saved] { $done ->
                [yes] saved
               *[no] → safe
            }
       *[stopped] stopped
    }
treari-table-strength-as = { $role ->
        [attacker] Attacking
        [target] Attacked
       *[blocker] Blocking
    }: { $sum }.
treari-table-fielded = { $count ->
        [0] Nobody on the field.
       *[other] On the field: { $combatants }.
    }
treari-table-discards = { $count ->
        [0] Nothing has been discarded.
       *[other] The latest discards: { $cards }.
    }
treari-table-pass-key = n
treari-table-see-hand-key = s
treari-table-attack-keys = adf
treari-table-attack-on = Attack { $rival }
treari-table-send-other = Send { $attacker }…
treari-table-ahead = { $player }, your { $card } is ready. Play on as if it lands: the others may
    Shield it when you finish.
treari-table-announce = Show { $card } now
treari-table-omen = { $player }, which event { $strikes ->
        [yes] strikes the planet now?
       *[no] should loom over the planet?
    }
