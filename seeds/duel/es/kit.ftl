# La guía del juego impreso. Sus marcas se explican en app/workshop/kit/booklet.py.

duel-kit-1-title = Qué hace falta
duel-kit-1 =
    • { $players }, | un dado de seis caras, lápiz, goma y papel en sucio.
    • Una hoja con el cuerpo | por persona.
    { $has_roles ->
        [yes] • Las cartas de los tres papeles: | Alma fría, Enigma y Resolo. Entre dos no hacen falta.
       *[no] {""}
    }

duel-kit-2-title = Preparación, y quién empieza
duel-kit-2 =
    •# Cada cual toma una hoja, sin nada rodeado, y la deja a la vista.{ $has_roles ->
        [yes] {" "}Las tres cartas van en el centro.
       *[no] {""}
    }
    •# Cada cual tira un dado y ataca primero quien saque más; los empates se repiten. Se juega en el sentido del reloj, saltando a los muertos. Una vuelta es un turno de cada cual. Contad las vueltas: tras la { $max_laps }, gana quien tenga { $has_bouts ->
        [yes] más asaltos y, después, menos golpes
       *[no] menos golpes
    }.

duel-kit-3-title = El objetivo
duel-kit-3 =
    Tu cuerpo tiene cinco partes, en este orden: cabeza, brazos, centro, piernas y pies. Con las cinco golpeadas, mueres. Gana la última persona con vida.{ $has_bouts ->
        [yes] {" "}En una partida de solo dos, una muerte solo acaba un asalto: se borran los dos cuerpos, y ataca primero quien perdió. Vence quien gane { $bouts_to_win } asaltos.
       *[no] {""}
    } Una parte golpeada ya no se puede atacar.

duel-kit-4-title = Tu turno: un lance
duel-kit-4 =
    •# Ataca. | Elige un rival con vida y nombra cualquier parte sana suya. Sois los duelistas. El ataque queda «en el aire»: aún no se marca.
    •# Tu rival debe responder, | de una de dos maneras. Si defiende, para el ataque.{ $defence_tires ->
        [yes] {" "}Además se queda sin aliento: no podrá defender el siguiente ataque que abra un lance en su contra, venga de quien venga. Tras ese ataque, borra «sin aliento»; los contraataques y los ataques extra no cuentan.
       *[no] {""}
    }{ $defence_needs_neighbour ->
        [yes] {" "}Solo se puede defender una parte que tenga una vecina sana.
       *[no] {""}
    } Si contraataca, nombra una parte sana tuya{ $short_reach ->
        [yes] {" "}que sea vecina de la que nombraste: contra los brazos, tu cabeza o tu centro. La cabeza y los pies solo tienen una vecina
       *[no] {""}
    }. Entonces quedan los dos ataques en el aire.{ $short_reach ->
        [yes] {" "}Si no puede hacer ninguna de las dos cosas, tu ataque llega en el acto y acaba el turno.
       *[no] {""}
    }{ $counters_answered ->
        [yes] {" "}Tras un contraataque puedes seguir adelante, o defenderte y renunciar a tu ataque, y no queda ninguno en el aire.
       *[no] {""}
    }
    •# La cuenta | da un turno extra a uno de los duelistas. { $reckoning ->
        [after-counter] Solo se hace si hay ataques en el aire. Si no, el turno acaba aquí.
       *[always] Se hace también tras una defensa.
    }
    •# El turno extra | hay que gastarlo en una jugada: un ataque o una defensa.
    •# Llegan los ataques, | en el orden en que se dijeron: el primero, el contraataque y el extra. Rodead cada parte golpeada. Quien muere ya no golpea.
    Después juega la persona siguiente a quien atacó.

duel-kit-5-title = La cuenta
duel-kit-5 = { $has_roles ->
        [no] Tirad el dado. Con par, el turno extra es para quien atacó; con impar, para su rival.
       *[yes] Salvo los duelistas, cada cual puede tomar un papel, de nuevo en cada cuenta: primero los muertos y luego los vivos, siempre en el sentido del reloj desde quien ataca.
            Si nadie toma ninguno, como pasa entre dos, basta tirar el dado: con par, el turno extra es para quien atacó; con impar, para su rival, y ahí acaba la cuenta. Si no:
            •# Alma fría | escribe en secreto dos números enteros mayores que { $numbers_above }, de { $most_digits } cifras como mucho.{ $mixed_digits ->
                [yes] {" "}Cada uno necesita una cifra par y otra impar.
               *[no] {""}
            }
            •# Enigma, | sin verlos, dice sumar, restar, multiplicar o dividir. Entonces se enseñan los números.
            •# Resolo | { $reorder_digits ->
                [yes] forma dos o más números con esas cifras, agrupadas y ordenadas como quiera y usando cada una una vez
               *[no] puede cortar cada número en trozos, sin cambiar el orden de las cifras
            }, y pone la operación entre todos ellos. Se opera de izquierda a derecha, y el resultado se redondea hacia arriba. Con 101 y 12, sumando, puede hacer
            101 + 12 = 113, impar, o 10 + 1 + 1 + 2 = 14, par. El cero es par, el signo menos da igual y no se puede dividir entre cero.
            { $roles_vote ->
                [yes] •# Contad tres votos, | par o impar: el primer número de Alma fría, el signo de Enigma (+ y × son par; − y ÷, impar) y el resultado de Resolo. Vale la mayoría. Si los dos primeros coinciden, Resolo puede ahorrarse la cuenta.
               *[no] {""}
            }
            •# Para quién es. | { $sealed_sides ->
                [yes] Solo ahora se tira el dado para los bandos. De 1 a 3, el par es de quien atacó y el impar de su rival. De 4 a 6, al revés.
               *[no] Con par, el turno extra es para quien atacó; con impar, para su rival.
            }
            { $roles_vote ->
                [no] {""}
               *[yes] { $upset_faces ->
                    [0] {""}
                   *[other] •# El vuelco. | Tirad el dado. Con { $upset_faces } o menos, el turno extra pasa al otro duelista.
                }
            }
    }

duel-kit-6-title = El dado hace el papel que nadie toma
duel-kit-6 = { $has_roles ->
        [no] {""}
       *[yes] Lo tira cualquiera.{ $roles_vote ->
                [yes] {" "}Su voto vale como los demás.
               *[no] {""}
            } Quien tenga un papel también puede dejárselo al dado.
            • Alma fría: | esperad a que hable Enigma. Luego, para cada uno de los dos números, { $digits ->
                [0] tirad una vez y sumad { $numbers_above }
               *[other] tirad { $digits } veces y apuntad las tiradas como sus cifras
            }. Vale lo que salga.
            • Enigma: | 1 es sumar; 2, restar; 3, multiplicar, y 4, dividir. Con 5 o 6, se repite.
            • Resolo: | tirad una vez. Que salga par o impar vale como resultado, y no se hace ninguna operación.
    }

duel-kit-7-title = El turno extra
duel-kit-7 =
    • Ataca | una parte sana del otro duelista, que no puede responder. { $only_beside ->
        [yes] Debe ser vecina de la que busca tu propio ataque en el aire. Si no hay ninguna, debes defender.
       *[no] Quien abrió el lance debe elegir una distinta de la que atacó, salvo que no quede otra. { $counter_repeats ->
                [yes] Su rival puede repetir, aunque cada parte solo se golpea una vez.
               *[no] Lo mismo su rival, con la parte de su contraataque.
            }{ $short_reach ->
                [yes] {" "}Pero si tienes un ataque en el aire, el nuevo debe ir a una parte vecina de su objetivo, salvo que eso te deje sin ninguna jugada.
               *[no] {""}
            }
    }
    • O defiende. | { $extra_defence ->
        [heal] Cúrate una parte golpeada, antes de que lleguen los ataques que están en el aire. Si no tienes ninguna, debes atacar.
        [block] Bloquea el ataque que está en el aire contra ti: no llega, y el tuyo sí.{ $reckoning ->
                [always] {" "}Si no hay nada que bloquear, debes atacar.
               *[after-counter] {""}
            }
       *[guard] Rodea «guardia» en una parte sana tuya que no la tenga. Quien acaba de defender debe elegir otra parte, si la hay. El siguiente ataque que
            llegue ahí, aunque ya esté en el aire, borra la guardia y no golpea.{ $extra_attack_pierces ->
                [yes] {" "}Pero el ataque de un turno extra la borra y además golpea.
               *[no] {""}
            }
    }{ $defence_tires ->
        [yes] {" "}Esta defensa vale incluso sin aliento o sin vecinas sanas, y no te deja sin aliento.
       *[no] {""}
    }

duel-kit-chapter-house = Más reglas, que mandan sobre las anteriores

## Hojas

duel-kit-body = Tu cuerpo
duel-kit-body-text = Rodea a lápiz. Con las cinco partes golpeadas, mueres.{ $defence_tires ->
        [yes] {" "}Sin aliento, no puedes responder a un ataque defendiendo.
       *[no] {""}
    }
duel-kit-name = Nombre
duel-kit-hit = golpe
duel-kit-guarded = guardia
duel-kit-breath = Tras defender
duel-kit-winded = sin aliento
duel-kit-bouts = Asaltos ganados (entre dos)
