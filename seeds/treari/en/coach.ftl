# Decisions.
treari-coach-attack = attack { $rival }, with { $orders }
treari-coach-at-target = { $unit } at { $at }
treari-coach-at-lives = { $units } at the lives
treari-coach-deploy = field { $card }
treari-coach-deploy-at = field { $card }, choosing { $at }
treari-coach-equip = give { $card } to { $target }
treari-coach-strike = play { $card } against { $owner }'s { $target }
treari-coach-boost = strengthen { $target } with { $card }
treari-coach-heal = heal { $player } with { $card }
treari-coach-shield = stop { $stopped } with { $card }
treari-coach-block = block { $attacker } with { $blocker }
treari-coach-choose-omen = choose { $card }
treari-coach-fight = let the attacker fight
treari-coach-call-off = call the attacker off
treari-coach-pass = pass
treari-coach-end-turn = end the turn

# What comes of them.
treari-coach-puts-out = puts { $subject } out
treari-coach-kills = kills { $subject }
treari-coach-loses = loses { $subject }
treari-coach-takes-lives = takes { $amount } of { $subject }'s lives
treari-coach-costs-lives = costs { $amount } of your lives
treari-coach-fields = gets { $subject } onto the field
treari-coach-arms = makes { $subject } stronger
treari-coach-stuns = stuns { $subject }
treari-coach-spends = spends { $subject }

treari-coach-why-stronger = { $card } has strength { $more }, and { $other } only { $less }.
treari-coach-why-lethal = { $count ->
        [0] No
       *[other] With { $busy } under attack and unable to block, no
    } block saves { $rival }'s { $lives ->
        [one] last life
       *[other] last { $lives } lives
    }.
treari-coach-play = play { $card }{ $has_at ->
        [yes] {" "}on { $at }
       *[no] {""}
    }
