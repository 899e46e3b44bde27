# Decisiones.
treari-coach-attack = atacar a { $rival }, con { $orders }
treari-coach-at-target = { $unit } contra { $at }
treari-coach-at-lives = { $units } a por sus vidas
treari-coach-deploy = sacar a { $card }
treari-coach-deploy-at = sacar a { $card } y elegir a { $at }
treari-coach-equip = equipar a { $target } con { $card }
treari-coach-strike = jugar { $card } contra { $target }, de { $owner }
treari-coach-boost = reforzar a { $target } con { $card }
treari-coach-heal = curar a { $player } con { $card }
treari-coach-shield = jugar { $card } frente a { $stopped }
treari-coach-block = bloquear a { $attacker } con { $blocker }
treari-coach-choose-omen = elegir { $card }
treari-coach-fight = mantener el ataque
treari-coach-call-off = anular el ataque
treari-coach-pass = pasar
treari-coach-end-turn = terminar el turno

# Lo que sale de ellas.
treari-coach-puts-out = deja fuera a { $subject }
treari-coach-kills = mata a { $subject }
treari-coach-loses = pierde a { $subject }
treari-coach-takes-lives = le quita a { $subject } { $amount } de vida
treari-coach-costs-lives = cuesta { $amount } de vida
treari-coach-fields = pone en juego a { $subject }
treari-coach-arms = refuerza a { $subject }
treari-coach-stuns = aturde a { $subject }
treari-coach-spends = gasta { $subject }

treari-coach-why-stronger = { $card } tiene fuerza { $more }, y { $other } solo { $less }.
treari-coach-why-lethal = { $count ->
        [0] Ningún
        [one] Como { $busy } recibe un ataque y no puede bloquear, ningún
       *[other] Como { $busy } reciben un ataque y no pueden bloquear, ningún
    } bloqueo salva { $lives ->
        [one] la última vida
       *[other] las { $lives } últimas vidas
    } de { $rival }.
treari-coach-play = jugar { $card }{ $has_at ->
        [yes] {" "}sobre { $at }
       *[no] {""}
    }
