duel-rule-bodies = Los cuerpos
duel-rule-D1 = Tu cuerpo tiene cinco partes: cabeza, brazos, piernas, centro y pies.
duel-rule-D2 = Cuando te han dado en las cinco, mueres: se acabaron tus ataques y tus defensas.
duel-rule-D3 =
    Los golpes se acumulan, vengan de quien vengan, y una parte golpeada ya no se puede atacar.
    Gana la última persona con vida. Si quedan varias tras la vuelta { $max_laps }, gana la que
    haya recibido menos golpes; si están igualadas, empatan.

duel-rule-exchange = Un lance
duel-rule-D4 =
    Quienes siguen con vida atacan por turnos, en el sentido del reloj. En el tuyo, elige rival
    entre ellos y nombra una parte: «atacar cabeza».
duel-rule-D5 =
    Tu rival puede responder de dos maneras. Con «defender cabeza» para el ataque. Con «atacar
    pies» lo deja venir y, a cambio, apunta a una parte tuya.
duel-rule-D6 =
    Tras un contraataque, los dos ataques quedan en el aire. { $counters_answered ->
        [yes]
            Quien atacó primero puede seguir adelante, o defenderse del contraataque y renunciar
            a su ataque: entonces no llega ninguno de los dos.
       *[no] Quien atacó primero no puede responder: solo le queda confiar en el turno extra.
    }
duel-rule-D7 = { $reckoning ->
        [after-counter]
            Una defensa pone fin al lance. Solo si un contraataque deja dos ataques en el aire
            viene la cuenta, que concede un turno extra.
       *[always] Sea cual sea la respuesta, después viene la cuenta, que concede un turno extra.
    }

duel-rule-extra = El turno extra
duel-rule-D8 = Con un resultado par, el turno extra es para quien atacó; con uno impar, para su rival.{ $sealed_sides ->
        [yes] {" "}En esta mesa, una moneda puede cambiar los bandos (D22).
       *[no] {""}
    }
duel-rule-D9 =
    Sirve para una de dos cosas: atacar a la otra persona, que no puede responder, o defender una
    parte tuya. Si quien abrió el lance ataca, tiene que ser otra parte; si su rival defiende,
    también.
duel-rule-D10 =
    «Otra» es cualquiera menos la que atacó quien abrió el lance, o la que defendió su rival,
    salvo que no quede ninguna más. { $counter_repeats ->
        [no] El rival tampoco puede repetir la parte de su contraataque, si queda otra.
       *[yes]
            El rival puede atacar cualquier parte sana, incluso la de su contraataque, aunque el
            segundo golpe no hace nada si el primero ya la alcanza.
    }
duel-rule-D11 = { $extra_defence ->
        [heal]
            Defender en el turno extra te cura una parte golpeada, antes de que lleguen los
            ataques que están en el aire. Si no tienes heridas, solo puedes atacar. No hay guardias.
       *[guard]
            Defender en el turno extra pone una guardia en una parte sana que no la tenga. La
            guardia dura hasta que para un ataque, incluso uno que ya esté en el aire. { $extra_attack_pierces ->
                [yes] Pero el ataque de un turno extra la atraviesa: alcanza la parte, y la guardia se pierde.
               *[no] También para el ataque de un turno extra.
            }
    }
duel-rule-D12 =
    Después llegan los ataques, en el orden en que se dijeron. Quien muere ya no golpea, así que
    nunca mueren dos a la vez.

duel-rule-reckoning = La cuenta
duel-rule-D13 = Alma fría elige dos números enteros mayores que { $numbers_above }.
duel-rule-D14 =
    Enigma elige una operación, por su nombre o por su signo: sumar, restar, multiplicar o
    dividir. Como los dos deben hablar al azar, interpretamos que los números no se ven hasta
    entonces.
duel-rule-D15 =
    Resolo corta los números en trozos a su gusto y les aplica la operación. Con 111 y 20,
    sumando, puede hacer 1 + 11 + 2 + 0 = 14. Cómo se pueden combinar los trozos es una
    interpretación (D16).
duel-rule-D16 =
    Tiene que haber al menos dos trozos, y entre todos usan cada cifra una sola vez{ $reorder_digits ->
        [no] . Resolo solo corta: las cifras siguen en su orden, y ningún trozo mezcla los dos números.
       *[yes] , agrupadas y ordenadas como sea.
    }
    Se pueden dejar los números como están, y «05» vale 5. Cada número de Alma fría tiene
    { $most_digits } cifras como mucho.
duel-rule-D17 = Un resultado con decimales sube al entero siguiente: 9,1 es 10, y 100,9 es 101.
duel-rule-D18 =
    Se opera de izquierda a derecha, con exactitud, y solo se redondea al final. El resultado
    puede ser negativo, y el 0 es par. Si los trozos obligan a dividir entre cero, Resolo prueba
    otra vez.

duel-rule-roles = Los tres papeles
duel-rule-D19 =
    Pueden hacer de Alma fría, Enigma o Resolo quienes han muerto y también quienes siguen con
    vida pero no están en el lance.
duel-rule-D20 = { $roles ->
        [chance] En esta mesa nadie elige papel: el azar hace los tres.
       *[players]
            Nadie hace más de un papel. Eligen primero quienes han muerto y luego los demás,
            siempre en el sentido del reloj desde quien ataca. El azar hace los papeles que
            sobren, y quien tenga uno puede dejarle su decisión.
    }
duel-rule-D21 =
    El azar no toma partido: cuando hace los tres papeles, par e impar son igual de probables.
    Como Resolo, lanza una moneda y busca un momento trozos que den esa paridad. Sus números
    tienen { $chance_digits } cifras como mucho.
duel-rule-D22 = { $sealed_sides ->
        [yes]
            Los bandos están sellados. Una moneda decide de quién es el par cuando Resolo ya ha
            hablado, así que Resolo no puede favorecer a nadie.
       *[no]
            Quien hace de Resolo casi siempre puede elegir para quién es el turno extra: así se
            vengan los muertos. Para evitarlo, jugad con los bandos sellados, y una moneda
            decidirá de quién es el par cuando Resolo ya haya hablado.
    }

duel-rule-speech = Cómo se dice
duel-rule-D23 =
    Puedes escribir cada jugada tal como la dirías: «atacar cabeza», «defender cabeza», «sumar»,
    «símbolo +» o solo «+». Si tienes varios rivales, añade un nombre o un número de asiento.
    En una línea caben varias jugadas, por orden: «atacar cabeza, defender» o «111 20 sumar par».
duel-rule-D24 =
    El español y el inglés valen en todo momento. Dan igual las mayúsculas, las tildes, los
    artículos, las comillas y los espacios de más, y se entienden los sinónimos y signos
    habituales. Separa números y trozos con espacios, comas o «y»; Resolo también puede usar el
    signo de la operación. Si algo no se entiende, se te dice por qué y no pierdes el turno.
    Además, todo se puede jugar sin escribir.
duel-rule-leaving = Abandonar
duel-rule-D25 =
    Quien siga con vida puede abandonar en cualquier momento. Queda fuera y no vuelve a hacer
    ningún papel: el que tuviera pasa al azar. Si estaba atacando o recibiendo un ataque, ese
    lance se anula y no llega ningún golpe.
