treari-about-name = Treari
treari-about-blurb = Saca superhéroes y robots, protege tus dados y decide a qué rival salvar.
treari-about-facts = De 2 a 8 personas · de 15 a 45 minutos
treari-about-standing = Vidas
treari-about-ending-last-standing = A nadie más le quedan vidas.
treari-about-ending-lap-limit = Más vidas al acabar la última vuelta.
treari-about-preset-standard = Dos dados por persona; uno a partir de cinco.
treari-about-preset-quick = Un dado por persona: seis vidas y una partida más corta.
treari-about-preset-even-start = Para dos: quien juega en segundo lugar empieza robando dos cartas.
treari-about-preset-big-hands = Las manos se reponen hasta tres cartas: hay más respuestas.
treari-about-preset-house = Un poder por héroe, más cartas, salida justa y partidas más cortas.
treari-about-suits = { $players ->
        [7] mucha espera
        [8] mucha espera
       *[other] os va bien
    }
treari-about-changes-house =
    • Cada héroe tiene su propia habilidad: leed cada carta.
    • Las manos se reponen hasta { $refill_to } cartas, así que hay más respuestas.
    • Desde { $one_die_from } jugadores, cada cual tiene un solo dado de vidas.
    • El último asiento puede sacar un combatiente más en su primer turno.
    • Quien cae elige, en cada vuelta, entre dos sucesos que pueden sacudir el planeta.
treari-about-changes-standard =
    • Los héroes comparten unas pocas habilidades sencillas.
    • Las manos solo se reponen hasta { $refill_to }.
    • Con menos de { $one_die_from } jugadores, cada cual tiene dos dados de vidas.
    • El último asiento no recibe ayuda.
    • Quien cae ya solo mira.
