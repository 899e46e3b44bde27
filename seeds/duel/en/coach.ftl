# Decisions.
duel-coach-attack = { $phase ->
        [answer] strike back at
       *[other] attack
    } { $rival }'s { $part }
duel-coach-defend = { $how ->
        [guard] guard the { $part }
        [heal] heal the { $part }
        [block] block
       *[defend] defend
    }
duel-coach-press-on = press on
duel-coach-pick-parity = make it { $parity }
duel-coach-say-pieces = say { $sum }
duel-coach-say-numbers = say two numbers
duel-coach-say-operation = say { $operation }
duel-coach-take-role = be { $role }
duel-coach-stand-aside = stand aside
duel-coach-leave-to-chance = leave it to chance

# What comes of them.
duel-coach-wins-bout = wins the bout, with best play,
duel-coach-loses-parts = costs { $amount } of your parts
duel-coach-takes-parts = takes { $amount } of { $subject }'s parts
duel-coach-kills = kills { $subject }

duel-coach-why-no-answer = There { $rival } can neither defend nor strike back.
duel-coach-why-no-counter = From there no counter-attack of { $rival }'s can reach you.
duel-coach-why-no-defence = { $rival } cannot defend that part.
duel-coach-why-reach = From there { $rival } can strike back only at your { $parts }.
duel-coach-why-cuts-off = It leaves { $rival }'s { $parts } with no neighbour, and so no defence.
duel-coach-why-guarded = A guard on the { $part } would soak up the other attack.
duel-coach-why-defend = Defending saves your { $part }, and a trade of hits suits your rival.
duel-coach-why-last-part = It is { $rival }'s last part.
duel-coach-why-winded = Defending leaves you winded, with no defence against the next attack.
duel-coach-why-hit-back = Defending hurts nobody, and you can afford to trade hits.
duel-coach-why-finish = { $rival } does not survive it.
duel-coach-why-survive = With the worse move, { $rival }'s attack lands first and kills you.
duel-coach-why-wasted = Your first attack was already going to hit the { $part }.
duel-coach-why-keep = Keeping your { $part } is worth more here than one more hit.
duel-coach-why-press = It leaves { $rival } with { $left ->
        [one] one part
       *[other] { $left } parts
    }, which is worth more here than a defence.
