treari-table-caption = lap { $lap } · { $player }'s turn

## The board

treari-table-kind = { $colour ->
        [grey] hero
        [orange] militia
        [blue] action
       *[green] event
    }
treari-table-stunned = stunned
treari-table-empty = empty
treari-table-out = out
treari-table-deck = deck { $count }
treari-table-discards = discards { $count }
treari-table-banner = { $player } attacks { $rival }
treari-table-lethal = LETHAL
treari-table-nobody-sent = No attacker has been sent yet.
treari-table-blocks = { $blocker } blocks
treari-table-no-effect = This time it touches nobody.
treari-table-term = { $source ->
        [militia] militia
        [weapons] weapons
        [shots] shots
       *[ability] ability
    }

## Forecasts and results

treari-table-verdict-hit = lives { $before } → { $after }
treari-table-verdict-combat = { $losses } { $done ->
        [yes] { $count ->
                [one] dies
               *[other] die
            }
       *[no] would die
    }
treari-table-verdict-shielded = stopped by a shield
treari-table-verdict-called-off = called off
treari-table-verdict-destroyed = falls on the way
treari-table-verdict-stunned = stunned on the way
treari-table-verdict-no-target = its target is gone
treari-table-a-militia = a militia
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
treari-table-sum-dead = { $done ->
        [yes] The fighting kills
       *[no] The fighting would kill
    } { $losses }.
treari-table-sum-nothing = { $done ->
        [yes] The attack comes to nothing.
       *[no] The attack would come to nothing.
    }
treari-table-struck = { $stopped ->
        [yes] { $target } is saved from { $card }!
       *[no] { $card } hits { $target }!
    }
treari-table-event = { $player } draws an event: { $card }! { $text }

## A turn

treari-table-turn = { $player }, play your cards, attack or end your turn.
treari-table-go-on = { $player }, it is still your turn.
treari-table-see-hand = See my hand
treari-table-no-cards = You have no cards.
treari-table-attack = Attack
treari-table-attack-key = a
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
treari-table-stun = { $player }, whom does your hero stun?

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

treari-table-send = { $player }, { $more ->
        [yes] send someone else or launch the attack.
       *[no] whom do you send? (U takes the attack back)
    }
treari-table-target = What does { $attacker } go for?
treari-table-lives = Their lives
treari-table-everyone = All at their lives
treari-table-everyone-sure = Send everyone who is left at { $rival }'s lives?
treari-table-launch = Launch the attack
treari-table-challenged = { $other } blocks { $attacker }. { $player }, fight or call off?
treari-table-fight = Fight
treari-table-call-off = Call off

## Answering

treari-table-anyone = Does anyone answer? Press your number.
treari-table-threat = { $player } plays { $card } on { $target }.
treari-table-nobody = Nobody
treari-table-waiting = This attack puts { $player } out, so they must press { $digit } and decide.
treari-table-unanswered = With no more answers: { $summary }
treari-table-respond = { $player }, { $again ->
        [yes] anything else?
       *[no] how do you answer?
    }
treari-table-pass = { $done ->
        [yes] That's all
       *[no] No answer
    }
treari-table-back = Go back
treari-table-block = Block { $attacker }
treari-table-blocker = Who blocks { $attacker }?
