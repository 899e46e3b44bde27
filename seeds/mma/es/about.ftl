mma-about-name = MMA
mma-about-blurb = Desafía a tus rivales, esconde tres técnicas por asalto y ábrete camino hasta la cima.
mma-about-facts = De 2 a 6 personas · de 20 a 45 minutos
mma-about-standing = Prestigio
mma-about-ending-prestige = Ha alcanzado antes que nadie el prestigio que da el título.
mma-about-ending-last-standing = No queda nadie más en pie.
mma-about-ending-lap-limit = El mayor prestigio al acabar la última vuelta.
mma-about-preset-standard = El juego completo, a 15 de prestigio.
mma-about-preset-quick = Una carrera más corta: se gana con 10 de prestigio.
mma-about-preset-no-refill = Sin robar tras el combate, como en el original. Más lento.
mma-about-preset-house = A 10. Todo rechazo puntúa, cada defensa vale una vez y doparse ayuda.
mma-about-suits = { $players ->
        [2] os va bien
        [3] os va bien
        [4] os va bien
       *[other] casi todos miran
    }
mma-about-changes-house =
    • Se gana con { $prestige_to_win } de prestigio.
    • Todo reto rechazado puntúa para quien reta, así que nadie puede dar largas.
    • Se puede pelear sin combustible.
    • La defensa que funciona se gasta.
    • Quien tiene más de { $hand_limit } cartas va dopado: tira más dados y se queda el mejor.
    • Desde { $newcomers_first_from } jugadores, los primeros desafíos son para quienes aún no han jugado.
mma-about-changes-standard =
    • Hacen falta { $prestige_to_win } de prestigio para ganar.
    • Un reto rechazado no siempre puntúa.
    • Cada asalto necesita combustible.
    • La defensa que funciona se conserva.
    • Doparse no da más dados.
    • Se puede desafiar a cualquiera desde el primer turno.
