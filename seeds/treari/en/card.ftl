treari-card-ability-draw = On arrival, you draw { $amount ->
        [one] 1 card
       *[other] { $amount } cards
    }.
treari-card-ability-draw-face = Arrives: draw { $amount }
treari-card-ability-heal = On arrival, you heal { $amount ->
        [one] 1 life
       *[other] { $amount } lives
    }.
treari-card-ability-heal-face = Arrives: heal { $amount }
treari-card-ability-stun = On arrival, stuns a rival combatant of your choice.
treari-card-ability-stun-face = Arrives: stuns
treari-card-ability-recruit = On arrival, takes a militia from the discards, if there is one.
treari-card-ability-recruit-face = Arrives: +militia
treari-card-ability-drain = On arrival, every rival loses { $amount ->
        [one] 1 life
       *[other] { $amount } lives
    }, but never their last.
treari-card-ability-drain-face = Arrives: rivals −{ $amount }
treari-card-ability-attack = Has +{ $amount } strength when attacking.
treari-card-ability-attack-face = +{ $amount } when attacking
treari-card-ability-defence = Has +{ $amount } strength when blocking or attacked.
treari-card-ability-defence-face = +{ $amount } when defending
treari-card-ability-wins-ties = Wins a tied combat, unless the other side wins ties too.
treari-card-ability-wins-ties-face = Wins ties
treari-card-ability-heavy = Takes { $lives } lives, not { $usual }, when it gets through.
treari-card-ability-heavy-face = Takes { $lives } lives
treari-card-ability-elusive = Cannot be blocked by strength { $amount } or less.
treari-card-ability-elusive-face = Slips past { $amount } or less
treari-card-ability-bolt-proof = Immune to Bolt.
treari-card-ability-bolt-proof-face = Immune to Bolt
treari-card-ability-steady = Cannot be stunned.
treari-card-ability-steady-face = Never stunned
treari-card-militia = Attached to a hero, adds +{ $strength } and dies in its place. Alone, a
    combatant of strength { $strength }.
treari-card-militia-face = Hero +{ $strength }, or alone
treari-card-weapon = On your turn, gives one of your combatants +{ $strength } for as long as it
    lives.
treari-card-weapon-face = +{ $strength } for good
treari-card-shot = Gives a combatant +{ $strength } or −{ $strength } until the end of the turn. At
    0 it dies.
treari-card-shot-face = +{ $strength } or −{ $strength } this turn
treari-card-healing = Heals any player { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }. No die goes past 6.
treari-card-healing-face = +{ $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }
treari-card-bolt = Destroys a rival's combatant, militia and all.
treari-card-bolt-face = Destroys a rival
treari-card-shield = Stops one attacker, a Bolt, a Punch or a Shot that takes strength.
treari-card-shield-face = Stops an attack
treari-card-punch = Stuns a combatant, which cannot attack or block until its owner ends a turn.
treari-card-punch-face = Stuns for a turn
treari-card-explosion = Everyone loses { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }, but never their last.
treari-card-explosion-face = All lose { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }
treari-card-truce = Everyone heals { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }.
treari-card-truce-face = All heal { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }
treari-card-treason = Everyone's weakest combatant passes to the next player, with all that it
    carries.
treari-card-treason-face = Weakest defect
treari-card-heroic-call = Everyone fields the topmost hero in the discards, without its arrival
    ability.
treari-card-heroic-call-face = Heroes return
treari-card-magnetic-storm = All militia on the field are destroyed.
treari-card-magnetic-storm-face = No militia survives
treari-card-meteor = Everyone's strongest combatant dies, or a militia in its place.
treari-card-meteor-face = Strongest die
