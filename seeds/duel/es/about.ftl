duel-about-name = Cinco partes
duel-about-blurb = Un duelo de palabra. Alcanza las cinco partes de cada rival; una cuenta decide quién repite.
duel-about-facts = De 2 a 8 personas · de 5 a 30 minutos
duel-about-standing = Partes sanas
duel-about-bouts = Asaltos
duel-about-ending-last-alive = Nadie más queda con vida.
duel-about-ending-lap-limit = Menos golpes recibidos tras la última vuelta.
duel-about-preset-standard = Quienes miran toman los papeles, y Resolo puede elegir bando.
duel-about-preset-fair = Una moneda reparte par e impar después de que hable Resolo.
duel-about-preset-quick = El azar hace todos los papeles.
duel-about-preset-house = Solo llegas a la parte vecina, defender cansa y los papeles votan. Entre dos, al mejor de tres.
duel-about-suits = { $players ->
        [2] cuenta al azar
        [3] os va bien
        [4] os va bien
       *[other] ideal
    }
duel-about-changes-house =
    • El contraataque solo llega a una parte vecina, y solo con él hay cuenta.
    • Nadie defiende dos veces seguidas, ni una parte sin vecina sana.
    • En el turno extra, defender bloquea el golpe.
    • Cada uno de los tres papeles vota quién se lleva el turno extra.
    • Entre dos, se pelea hasta que alguien gana { $bouts_to_win } asaltos.
duel-about-changes-standard =
    • El contraataque llega a cualquier parte, y en cada cruce hay cuenta.
    • Se puede defender cuantas veces se quiera.
    • El resultado de Resolo decide por sí solo quién se lleva el turno extra.
    • Decide un solo asalto.
