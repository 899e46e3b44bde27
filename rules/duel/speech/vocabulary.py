"""Every word that the duel understands, by meaning: in lower case, with no accents.

Spaces separate the entries, and an underscore joins the words of one.
"""

# After the pieces, these bring in the result; anywhere else they mean nothing.
RESULT_WORDS = "= igual da dan es son equal equals gives is makes"

VOCABULARY = {
    "attack": """
        atacar ataco ataca ataque atacarle atacale atacando atacamos golpear golpeo golpea golpe
        golpearle pegar pego pega pegarle contraatacar contraataco contraataca contraataque
        contratacar contrataco contrataque
        attack attacks attacking hit hits strike strikes punch kick counter counterattack
        strike_back hit_back
    """,
    "defend": """
        defender defiendo defiende defensa defenderme defenderse defiendete defendiendo proteger
        protejo protege protegerme cubrir cubro cubre cubrirme bloquear bloqueo bloquea parar paro
        guardia guardar guardo
        defend defends defending defence defense guard guards block blocks protect cover parry
        shield
    """,
    "head": "cabeza cara craneo head face skull",
    "arms": "brazos brazo manos mano arms arm hands hand",
    "legs": "piernas pierna rodillas rodilla legs leg knees knee",
    "centre": """
        centro torso tronco pecho cuerpo barriga tripa abdomen estomago vientre
        centre center middle chest body trunk belly stomach core
    """,
    "feet": "pies pie feet foot",
    "own": "mi mis my myself",
    "alma-fria": "alma_fria alma_-_fria almafria alma cold_soul",
    "enigma": "enigma",
    "resolo": "resolo",
    "pass": "paso pasar no ninguno ninguna nada pass none skip nothing",
    "chance": """
        azar suerte aleatorio aleatoria aleatorios chance random randomly luck
    """,
    "add": "+ ➕ sumar suma sumo sumando adicion mas add adding addition plus sum",
    "subtract": """
        - ➖ restar resta resto restando sustraer sustraccion menos
        subtract substract subtracting subtraction minus take_away
    """,
    "multiply": """
        * × x · ⋅ ∗ ✕ ✖ por multiplicar multiplica multiplico multiplicado multiplicando
        multiplicacion producto multiply multiplied multiplying multiplication times product
    """,
    "divide": """
        / ÷ : ∕ ⁄ ➗ entre dividir divido dividido dividiendo division cociente
        divide divided dividing over quotient
    """,
    "even": "par pares even evens",
    "odd": "impar impares non nones odd odds",
    "bracket": "( ) [ ] { }",
    "filler": f"""
        {RESULT_WORDS}
        el la los las lo le un una al a de del en con y e su sus tu tus yo me te que soy ser
        voy quiero elijo digo dejo dejar dejalo dejarlo contra hacia jugador jugadora asiento rival
        papel simbolo signo operacion numero numeros trozos por_favor
        the an to at on in of by for with and i ll m s d it are am be i_will want choose pick say
        take leave go his her their your against player seat opponent role symbol sign operation
        number numbers pieces please
        , . ; ! ¡ ? ¿ " ' ` “ ” ‘ ’ « » ‹ › „ & | # @ 、 。
    """,
}

# These name an operation only when nothing else does: "dividido por", "símbolo: +".
WEAK_SIGNS = ("por", "entre", ":")
