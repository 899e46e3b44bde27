duel-rule-bodies = Los cuerpos
duel-rule-D1 = Tu cuerpo tiene cinco partes: cabeza, brazos, <screen>piernas, centro y pies</screen><paper>centro, piernas y pies</paper>.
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
    Tu rival puede responder de dos maneras. Con «defender cabeza» para el ataque. Con <screen>«atacar
    pies»</screen><paper>«atacar brazos»</paper> lo deja venir y, a cambio, apunta a una parte tuya.
duel-rule-D6 =
    Tras un contraataque, los dos ataques quedan en el aire. { $counters_answered ->
        [yes]
            Quien atacó primero puede seguir adelante, o defenderse del contraataque y renunciar
            a su ataque: entonces no llega ninguno de los dos.
       *[no] Quien atacó primero no puede responder<screen>: solo le queda confiar en el turno extra</screen>.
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
    }{ $roles_vote ->
        [yes] {" "}Si alguien hace un papel, decide una votación (D30).
       *[no] {""}
    }
duel-rule-D9 =
    Sirve para una de dos cosas: atacar a la otra persona, que no puede responder, o defender una
    parte tuya.<screen> Si quien abrió el lance ataca, tiene que ser otra parte; si su rival defiende,
    también.</screen><paper> Qué partes valen se dice más arriba, en «El turno extra».</paper>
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
            ataques que están en el aire. Si no tienes heridas, solo puedes atacar.<screen> No hay guardias.</screen>
        [block]
            Defender en el turno extra bloquea el ataque que está en el aire contra ti.<screen> No deja
            ninguna guardia.</screen>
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
duel-rule-D13 = Alma fría <screen>elige</screen><paper>escribe en secreto</paper> dos números enteros mayores que { $numbers_above }.
duel-rule-D14 =
    Enigma elige una operación<screen>, por su nombre o por su signo</screen>: sumar, restar, multiplicar o
    dividir. <screen>Como los dos deben hablar al azar, interpretamos que </screen>los números no se ven hasta
    entonces.
duel-rule-D15 =
    Resolo corta los números en trozos a su gusto y les aplica la operación. Con <screen>111 y 20,
    sumando, puede hacer 1 + 11 + 2 + 0 = 14</screen><paper>101 y 12, sumando, puede hacer 10 + 1 + 1 + 2 = 14</paper>.<screen> Cómo se pueden combinar los trozos es una
    interpretación (D16).</screen>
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
    puede ser negativo, y el 0 es par. <screen>Si los trozos obligan a dividir entre cero, Resolo prueba
    otra vez.</screen><paper>No se puede dividir entre cero.</paper>

duel-rule-roles = Los tres papeles
duel-rule-D19 =
    Pueden hacer de Alma fría, Enigma o Resolo quienes han muerto y también quienes siguen con
    vida pero no están en el lance.
duel-rule-D20 = { $roles ->
        [chance] En esta mesa nadie elige papel: el azar hace los tres.
       *[players]
            Nadie hace más de un papel. Eligen primero quienes han muerto y luego los demás,
            siempre en el sentido del reloj desde quien ataca. El <screen>azar</screen><paper>dado</paper> hace los papeles que
            sobren, y quien tenga uno puede dejarle su decisión.<paper> Si nadie toma ninguno, una sola tirada vale por toda la cuenta.</paper>
    }
duel-rule-D21 =
    El azar no toma partido: cuando hace los tres papeles, par e impar son igual de probables.
    Como Resolo, lanza una moneda y busca un momento trozos que den esa paridad. Sus números
    tienen { $chance_digits } cifras como mucho.
duel-rule-D22 = { $sealed_sides ->
        [yes]
            Los bandos están sellados. Una moneda decide de quién es el par cuando Resolo ya ha
            hablado, así que Resolo no puede favorecer a nadie.
       *[no] { $roles_vote ->
            [yes] Resolo casi siempre puede elegir el resultado, pero solo es un voto de tres (D30).
           *[no]
                Quien hace de Resolo casi siempre puede elegir para quién es el turno extra: así se
                vengan los muertos. Para evitarlo, jugad con los bandos sellados, y una moneda
                decidirá de quién es el par cuando Resolo ya haya hablado.
        }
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
    ningún papel: el que tuviera pasa al <screen>azar</screen><paper>dado</paper>. Si estaba atacando o recibiendo un ataque, ese
    lance se anula y no llega ningún golpe.

duel-rule-house = La edición de la casa
duel-rule-D26 = { $short_reach ->
        [yes]
            El cuerpo va así: cabeza, brazos, centro, piernas y pies. El contraataque tiene que ir
            a una parte vecina de la atacada, y el ataque extra, a una vecina de la que busca tu
            ataque en el aire, salvo que eso deje el turno extra sin jugada. Un ataque que no se
            puede defender ni contraatacar llega en el acto.
       *[no] Todo ataque llega a cualquier parte. En la edición de la casa, solo el primero del lance.
    }
duel-rule-D27 = { $defence_tires ->
        [yes] Defender te deja sin aliento: al siguiente ataque<paper> que abra un lance en tu contra</paper> no puedes responder con una defensa.
       *[no] Puedes defender cuantas veces quieras. En la edición de la casa, nunca dos seguidas.
    }
duel-rule-D28 = { $defence_needs_neighbour ->
        [yes]
            Cada parte protege a sus vecinas. Para responder a un ataque con una defensa necesitas
            una parte sana junto a la atacada.
       *[no] Toda parte se puede defender. En la edición de la casa necesita una vecina sana.
    }
duel-rule-D29 = { $bouts_to_win ->
        [one] Una muerte decide la partida de dos. La edición de la casa va al mejor de tres asaltos.
       *[other]
            Entre dos se lucha por asaltos, hasta que alguien gane { $bouts_to_win }. Tras una muerte
            los dos cuerpos vuelven a estar enteros, y ataca quien perdió. Tras la última vuelta,
            los asaltos cuentan antes que los golpes. Con más gente se lucha una sola vez.
    }
duel-rule-D30 = { $roles_vote ->
        [yes]
            Cuando alguien hace un papel, los tres votan par o impar: Alma fría con su primer
            número, Enigma con su signo (+ y × son par; − y ÷, impar) y Resolo con su resultado.
            Dos votos dan el turno extra{ $upset_faces ->
                [0] .
                [one] , salvo que después salga un 1 en el dado: entonces es para el otro bando.
               *[other] , salvo que después salga { $upset_faces } o menos en el dado: entonces es para el otro bando.
            }
       *[no] Solo cuenta el resultado de Resolo. En la edición de la casa votan los tres papeles.
    }
duel-rule-D31 = { $mixed_digits ->
        [yes] Cada número que invente Alma fría necesita una cifra par y otra impar, para que Resolo pueda elegir.
       *[no] Alma fría usa las cifras que quiera. En la edición de la casa, cada número mezcla pares e impares.
    }
