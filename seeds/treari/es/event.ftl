treari-event-turn-began = Vuelta { $lap }: turno de { $seat }.
treari-event-drew = { $seat } roba { $card }.
treari-event-reshuffled = Se barajan los descartes: el mazo nuevo tiene { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    }.
treari-event-event-drawn = { $seat } roba un suceso: ¡{ $card }!
treari-event-deployed = { $seat } saca a { $card }.
treari-event-summoned = { $has_cause ->
        [no] { $card } vuelve de los descartes
       *[yes] { $cause } trae de los descartes a { $card }
    } para que luche por { $seat }.
treari-event-defected = { $has_cause ->
        [no] { $card } abandona a { $seat } y se une a { $to }.
       *[yes] { $cause } hace que { $card } abandone a { $seat } y se una a { $to }.
    }
treari-event-equipped = { $seat } equipa con { $gear } a { $card }, que pasa a tener fuerza
    { $strength }.
treari-event-recruited = { $card }, de { $seat }, rescata { $militia } de los descartes.
treari-event-scouted = { $card } permite a { $seat } robar { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    }.
treari-event-stunned = { $has_cause ->
        [no] { $card }, de { $seat }, queda grogui.
       *[yes] { $has_by ->
                [no] { $cause } aturde a { $card }, de { $seat }.
               *[yes] { $itself ->
                        [yes] { $card }, de { $seat }, se queda grogui por su propia habilidad.
                       *[no] { $by }, con { $cause }, aturde a { $card }, de { $seat }.
                    }
            }
    }
treari-event-weakened = { $has_cause ->
        [no] { $card }, de { $seat }, baja a fuerza { $strength }.
       *[yes] { $has_by ->
                [no] { $cause } deja en { $strength } a { $card }, de { $seat }.
               *[yes] { $by }, con { $cause }, deja en { $strength } a { $card }, de { $seat }.
            }
    }
treari-event-died = { $has_cause ->
        [no] Muere { $card }, de { $seat }.
       *[yes] { $has_by ->
                [no] { $card }, de { $seat }, muere por { $cause }.
               *[yes] { $card }, de { $seat }, cae ante { $cause }, de { $by }.
            }
    }
treari-event-militia-fell = { $militia } { $has_cause ->
        [no] muere
       *[yes] cae ante { $cause }
    } en lugar de { $card }, de { $seat }.
treari-event-militia-wrecked = { $card }, de { $seat }, pierde { $count ->
        [one] su milicia
       *[other] { $count } milicias
    }{ $has_cause ->
        [no] .
       *[yes] {" "}por culpa de { $cause }.
    }
treari-event-hurt = { $has_by ->
        [yes] { $card }, de { $by },
       *[no] { $card }
    } { $change ->
        [0] no puede quitarle a { $seat } su última vida.
        [one] le quita una vida a { $seat }, que se queda con { $after }.
       *[other] le quita { $change } vidas a { $seat }, que se queda con { $after }.
    }
treari-event-healed = { $has_giver ->
        [no] { $card } cura a { $seat }
       *[yes] { $own ->
                [yes] { $seat } se cura con { $card }
               *[no] { $giver } cura a { $seat } con { $card }
            }
    }: { $change ->
        [0] no le caben más vidas{ $has_giver ->
                [yes] , pero deja sitio en la mano para otra carta
               *[no] {""}
            }
       *[other] pasa de { $before } a { $after } vidas
    }.
treari-event-struck = { $seat } juega { $card } contra { $target }, { $withdraws ->
        [yes] de su propio bando, para evitarle el combate
       *[no] de { $owner }
    }.
treari-event-boosted = { $seat } juega { $card } y sube a fuerza { $strength } a { $target }, de
    { $owner }.
treari-event-threat-shielded = { $has_by ->
        [yes] { $seat } juega { $card }, anula la carta { $threat } de { $by }
       *[no] { $seat } juega { $card }, anula la carta { $threat }
    } y salva a { $own ->
        [yes] { $target }
       *[no] { $target }, de { $owner }
    }.
treari-event-attacker-shielded = { $seat } juega { $card } y { $own ->
        [yes] retira a { $target } del ataque sin un rasguño
       *[no] { $rescue ->
                [yes] salva a { $rival } del ataque de
               *[no] detiene a
            } { $target }, de { $owner }
    }.
treari-event-declared = { $seat } ataca a { $rival }.
treari-event-sent = { $seat } envía a { $card } a por { $has_target ->
        [no] las vidas
       *[yes] { $target },
    } de { $rival }.
treari-event-blocked = { $seat } { $third_player ->
        [yes] { $has_rival ->
                [yes] sale en defensa de { $rival } y bloquea
               *[no] interviene y bloquea
            }
       *[no] bloquea
    } a { $attacker } con { $card }.
treari-event-pressed-on = { $seat } mantiene el ataque de { $card }.
treari-event-called-off = { $seat } anula el ataque de { $card }.
treari-event-hit = { $has_by ->
        [yes] { $card }, de { $by },
       *[no] { $card }
    } le quita { $change ->
        [one] una vida
       *[other] { $change } vidas
    } a { $seat }, que se queda con { $after }.
treari-event-fought = { $has_seat ->
        [yes] { $attacker }, de { $seat }, combate con { $defender }, de { $owner }
       *[no] { $attacker } combate con { $defender }
    }: { $attack } contra { $defence }.
treari-event-attack-ended = El ataque de { $seat } a { $rival } se queda en nada.
treari-event-eliminated = { $by } deja a { $seat } fuera de la partida.
treari-event-strengthened = { $cause } sube a fuerza { $strength } a { $card }, de { $seat }.
treari-event-withdrew = Las cartas de { $seat } van a los descartes.
treari-event-events-skipped = { $count ->
        [one] Ocurre un suceso más
       *[other] Ocurren { $count } sucesos más
    }, y las vidas quedan en { $lives }.
treari-event-omens-rose = { $seat }, desde el más allá, ve dos presagios: { $cards }.
treari-event-omen-chosen = { $strikes ->
        [yes] { $seat } elige un presagio, y se cumple: ¡{ $card }!
       *[no] { $seat } elige un presagio, que queda en el aire: { $card }.
    }
treari-event-played = { $seat } juega { $card }.
treari-event-returned = { $card } burla a la muerte por una vez, y vuelve a la mano de { $seat }.
