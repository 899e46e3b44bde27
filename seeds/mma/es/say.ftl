# The commentary: two lines for each move of art/moves.toml, and for the finishes.

mma-say-cross = { $line ->
        [0] { $doer } manda un directo certificado. { $rival } firma el recibo.
       *[1] Por el camino más corto, y en el camino estaba { $rival }.
    }
mma-say-jab = { $line ->
        [0] { $doer } llama al timbre. El timbre es la nariz de { $rival }.
       *[1] Toc, toc. A { $rival } ya le suena ese guante.
    }
mma-say-uppercut = { $line ->
        [0] { $doer } invita a { $rival } a admirar el techo.
       *[1] La barbilla de { $rival } sube en ascensor hasta el ático.
    }
mma-say-overhand = { $line ->
        [0] { $doer } lo lanza desde el martes pasado, y aun así encuentra a { $rival }.
       *[1] Llueven manos y { $rival } ha salido sin paraguas.
    }
mma-say-low-kick = { $line ->
        [0] { $doer } corta leña. El árbol es { $rival }.
       *[1] Mañana { $rival } bajará las escaleras de lado.
    }
mma-say-knee = { $line ->
        [0] La rodilla de { $doer } pregunta a { $rival } qué ha comido hoy.
       *[1] { $rival } se pliega como una silla de playa.
    }
mma-say-head-kick = { $line ->
        [0] { $doer } le hace la raya a { $rival } con la espinilla.
       *[1] { $rival } averigua por las malas qué pie calza { $doer }.
    }
mma-say-ground-and-pound = { $line ->
        [0] { $doer } amasa, y la masa es { $rival }.
       *[1] { $rival } quería echarse un rato. { $doer } tiene otros planes.
    }
mma-say-double-leg = { $line ->
        [0] { $doer } se lleva las dos piernas de { $rival } sin pedir permiso.
       *[1] { $rival } sale en el tren rápido, y conduce { $doer }.
    }
mma-say-single-leg = { $line ->
        [0] { $doer } se queda una pierna y { $rival } juega a la rayuela.
       *[1] A { $rival } no se le da bien hacer el flamenco.
    }
mma-say-catch-and-sweep = { $line ->
        [0] { $doer } atrapa la pierna y no piensa devolverla.
       *[1] { $rival } presta un pie y pierde también el otro.
    }
mma-say-suplex = { $line ->
        [0] Aerolíneas { $doer } agradece a { $rival } su confianza.
       *[1] { $rival } saluda al público cabeza abajo.
    }
mma-say-foot-sweep = { $line ->
        [0] { $doer } pasa la escoba, y { $rival } estaba en medio.
       *[1] { $rival } busca la piel de plátano.
    }
mma-say-hip-throw = { $line ->
        [0] { $doer } tiende a { $rival } como la colada.
       *[1] Un golpe de cadera y { $rival } ya es alfombra.
    }
mma-say-uchi-mata = { $line ->
        [0] { $doer } convierte a { $rival } en molino de viento.
       *[1] { $rival } hace la rueda, y la idea ha sido de { $doer }.
    }
mma-say-rear-naked-choke = { $line ->
        [0] { $doer } le canta una nana a { $rival } por la espalda.
       *[1] { $rival } estrena mochila, y aprieta.
    }
mma-say-armbar = { $line ->
        [0] { $doer } comprueba si el codo de { $rival } abre hacia los dos lados.
       *[1] { $rival } quiere su brazo de vuelta, por favor.
    }
mma-say-kimura = { $line ->
        [0] { $doer } ayuda a { $rival } a rascarse donde nunca llega.
       *[1] { $doer } le da cuerda a { $rival } como a un reloj.
    }
mma-say-guillotine = { $line ->
        [0] { $rival } asoma el cuello y { $doer } se lo queda.
       *[1] { $doer } se lleva a { $rival } bajo el brazo, como el pan.
    }
mma-say-triangle = { $line ->
        [0] { $doer } da a { $rival } una clase de geometría.
       *[1] Tres lados, y { $rival } no encuentra la puerta en ninguno.
    }
mma-say-block = { $line ->
        [0] { $rival } llama, pero { $doer } no está para nadie.
       *[1] { $doer } lo veía venir desde el aparcamiento.
    }
mma-say-sprawl = { $line ->
        [0] { $rival } se lanza a por las piernas y acaba catando la lona.
       *[1] Las piernas de { $doer } se mudan sin dejar señas.
    }
mma-say-posture-up = { $line ->
        [0] { $doer } endereza la espalda y { $rival } abraza el aire.
       *[1] { $rival } quiere mimos. { $doer } no está por la labor.
    }
mma-say-hip-escape = { $line ->
        [0] { $doer } se escurre como el jabón.
       *[1] { $rival } sujeta con fuerza el sitio donde estaba { $doer }.
    }
mma-say-clash = { $line ->
        [0] { $doer } y { $rival } chocan a medio camino, y nadie cede un palmo.
       *[1] Mucho ruido y nada que apuntar.
    }
mma-say-nothing = { $line ->
        [0] { $doer } y { $rival } se defienden del aire.
       *[1] Bonito duelo de miradas. El público pide que le devuelvan la entrada.
    }
mma-say-ko = { $line ->
        [0] Buenas noches, { $rival }. Que alguien traiga una almohada.
       *[1] { $doer } apaga la luz al salir.
    }
mma-say-submission = { $line ->
        [0] { $rival } da palmaditas, y no son aplausos.
       *[1] { $rival } le tiene cariño a su esqueleto: se rinde.
    }
mma-say-other = { $doer } le enseña algo nuevo a { $rival }: { $card }.
