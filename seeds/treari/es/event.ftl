treari-event-turn-began = Vuelta { $lap }: turno de { $seat }.
treari-event-drew = { $seat } roba { $card }.
treari-event-reshuffled = Se barajan los descartes: el mazo nuevo tiene { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    }.
treari-event-event-drawn = { $seat } roba un suceso: ¡{ $card }!
treari-event-deployed = { $seat } saca a { $card }.
treari-event-summoned = { $card } vuelve de los descartes para luchar por { $seat }.
treari-event-defected = { $card } abandona a { $seat } y se une a { $to }.
treari-event-equipped = { $seat } equipa con { $gear } a { $card }, que pasa a tener fuerza
    { $strength }.
treari-event-recruited = { $card } rescata { $militia } de los descartes.
treari-event-scouted = { $card } permite a { $seat } robar { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    }.
treari-event-stunned = { $card }, de { $seat }, sufre aturdimiento.
treari-event-weakened = { $card }, de { $seat }, baja a fuerza { $strength }.
treari-event-died = Muere { $card }, de { $seat }.
treari-event-militia-fell = { $militia } muere en lugar de { $card }, de { $seat }.
treari-event-militia-wrecked = { $card }, de { $seat }, pierde { $count ->
        [one] su milicia
       *[other] { $count } milicias
    }.
treari-event-hurt = { $change ->
        [0] { $card } no puede quitarle a { $seat } su última vida.
        [one] { $card } le quita una vida a { $seat }, que se queda con { $after }.
       *[other] { $card } le quita { $change } vidas a { $seat }, que se queda con { $after }.
    }
treari-event-healed = { $has_giver ->
        [no] { $card } cura a { $seat }
       *[yes] { $own ->
                [yes] { $seat } se cura con { $card }
               *[no] { $giver } cura a { $seat } con { $card }
            }
    }: { $change ->
        [0] no le caben más vidas
       *[other] pasa de { $before } a { $after } vidas
    }.
treari-event-struck = { $seat } juega { $card } contra { $target }, de { $owner }.
treari-event-boosted = { $seat } juega { $card } y sube a fuerza { $strength } a { $target }, de
    { $owner }.
treari-event-threat-shielded = { $seat } juega { $card } y libra a { $target } de { $threat }.
treari-event-attacker-shielded = { $seat } juega { $card } y detiene a { $target }.
treari-event-declared = { $seat } ataca a { $rival }.
treari-event-sent = { $card } va a por { $has_target ->
        [no] las vidas
       *[yes] { $target },
    } de { $rival }.
treari-event-blocked = { $seat } { $third_player ->
        [yes] interviene y bloquea
       *[no] bloquea
    } a { $attacker } con { $card }.
treari-event-pressed-on = { $seat } mantiene el ataque de { $card }.
treari-event-called-off = { $seat } anula el ataque de { $card }.
treari-event-hit = { $card } le quita { $change ->
        [one] una vida
       *[other] { $change } vidas
    } a { $seat }, que se queda con { $after }.
treari-event-fought = { $attacker } combate con { $defender }: { $attack } contra { $defence }.
treari-event-attack-ended = El ataque se queda en nada.
treari-event-eliminated = { $by } deja a { $seat } fuera de la partida.
