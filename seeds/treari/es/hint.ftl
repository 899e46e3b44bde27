treari-hint-bolt = Juega { $card } contra { $target }: es lo más peligroso que tiene a su alcance.
treari-hint-shoot = Juega { $card } contra { $target }: tus Balazos bastan para bajar su fuerza a 0.
treari-hint-punch = Juega { $card } contra { $target }, para que no bloquee ni ataque.
treari-hint-deploy = Saca a { $card }: es el mejor combatiente de tu mano.
treari-hint-equip = Equipa con { $card } a { $target }: es el mejor de los que pueden llevar esa
    carta.
treari-hint-heal = Cúrate con { $card } ahora que tu dado tiene hueco.
treari-hint-make-room = Gasta { $card } en ti: no cura nada, pero robarás otra carta.
treari-hint-attack = Ataca a { $rival }: tienes más que ganar que perder.
treari-hint-finish = Ataca a { $rival }: sus bloqueos no bastan para salvar su última vida.
treari-hint-hunt = Envía a { $unit } contra { $target }: ese combate te favorece.
treari-hint-lives = Envía a { $unit } a por sus vidas: o lo detienen, o pierden alguna.
treari-hint-launch = Lanza el ataque: no ganas nada enviando a nadie más.
treari-hint-end-turn = Termina el turno: ahora mismo nada más te compensa.
treari-hint-keep = Termina el turno y guarda { $card }, para alguien más fuerte o para parar un
    ataque.
treari-hint-fight = Deja que { $unit } combata: quien bloquea pierde más que tú.
treari-hint-call-off = Anula el ataque: { $unit } no gana nada con ese combate.
treari-hint-protect = Juega { $card } para proteger a { $unit }.
treari-hint-block = Bloquea a { $unit } con { $blocker }: te conviene más que dejarle pasar.
treari-hint-stop = Juega { $card } contra { $unit } para detener su ataque.
treari-hint-withdraw = Juega { $card } sobre { $unit } para librarle de un combate que no ganaría.
treari-hint-unblock = Juega { $card } contra { $unit } para deshacer su bloqueo.
treari-hint-boost = Juega { $card } para reforzar a { $unit }: tus Balazos pueden cambiar ese
    combate.
treari-hint-save = Salva a { $rival } con { $card }, o te quedarás a solas con un rival más fuerte.
treari-hint-pass = Pasa: ninguna respuesta compensa lo que cuesta.
treari-hint-no-answer = Pasa: no tienes con qué responder.
treari-hint-aim = Elige a { $target }: es lo más peligroso que hay enfrente.
treari-hint-aim-to-kill = Elige a { $target }: así su fuerza baja a 0.
treari-hint-favour = Elige a { $target }: es tu mejor combatiente.
treari-hint-engage = Envía a { $unit } contra { $target }: así abres el camino hacia sus vidas.
treari-hint-forced = Ningún ataque pinta bien, pero alguien tiene que ir: envía a { $unit }
    { $has_target ->
        [yes] contra { $target }
       *[no] a por sus vidas
    }.
treari-hint-all-sent = Lanza el ataque: no puede ir nadie más.
treari-hint-omen = Elige { $card }: deja la partida más igualada.
treari-hint-play = Juega { $card }: usada así, te ayuda más a ti que a tus rivales.
treari-hint-play-answer = Juega { $card } ahora: el ataque acabará mejor para ti.
treari-hint-play-spare = Juega { $card }: cambia poco, pero deja sitio para otra carta.
