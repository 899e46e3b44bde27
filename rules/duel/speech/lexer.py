"""Every word that the duel understands, by meaning, and typed text as a row of them.

Case and accents make no difference. In the lists, spaces separate the entries, and an underscore
joins the words of one.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from rules.core.errors import UnreadableAction
from rules.core.phrase import Argument, say
from rules.core.text import is_printable
from rules.duel.state import Part, PhaseName

# After the pieces, these bring in the result; anywhere else they mean nothing.
RESULT_WORDS = "= igual da dan es son equal equals gives is makes"

# Blows that need no part, since everyone knows where they go.
AIMED_BLOWS: dict[Part, str] = {
    "head": """
        bofetada bofetón cachetada cachete sopapo guantazo torta tortazo colleja coscorrón capón
        abofeteo abofetear slap slaps slapped uppercut headshot
    """,
    "legs": "zancadilla barrido patada_baja sweep trip low_kick",
    "feet": "pisotón piso pisar pisarle pisoteo stomp stamp",
}

VOCABULARY = {
    "attack": """
        atacar ataco ataca atacarle atácale atacando atacamos atacaré atacarte golpear golpeo golpea
        golpearle golpéale golpearte golpearé pegar pego pega pegarle pégale pegarte pegaré doy dar
        darle dale darte daré meto meter meterle métele arreo arrear atizo atizar sacudo sacudir
        zurro zurrar casco pateo patear patea patearle patéale machaco machacar rompo romper
        romperle reviento reventar parto aplasto apuñalo apuñalar muerdo morder disparar embisto
        corto cortar clavo apunto apuntar devuelvo devolver respondo responder contraatacar
        contraataco contraataca contratacar contrataco
        attacks attacking hitting striking punching kicking smash smack whack bash bop deck clobber
        thump slug sock pound pummel slam stab slash cut bite shoot break crush beat aim aiming
        retaliate fight_back knee_him knee_her knee_you knee_them elbow_him elbow_her elbow_you
        elbow_them knee_his elbow_his attacked struck punched kicked smashes smacks swings jabs
        pegué
    """,
    # Nouns, which are an attack by themselves and its object after a defence: "block the punch".
    "blow": f"""
        {" ".join(AIMED_BLOWS.values())}
        ataque ataques golpe golpes golpazo contraataque contrataque puñetazo puñetazos puño puños
        patada patadas patadón puntapié coz codazo rodillazo cabezazo manotazo porrazo mamporro
        trompada trompazo piña hostia leche castañazo gancho directo derechazo zurdazo palo
        estocada puñalada tajo espadazo mordisco zarpazo disparo combo rodilla_al rodilla_a codo_al
        codo_a
        attack hit hits strike strikes punch punches kick kicks counter counterattack blow blows
        jab hook cross swing chop shot fist fists headbutt head_butt head-butt haymaker roundhouse
        jump_kick knee_to elbow_to knee_strike elbow_strike
        espada cuchillo bate hacha sword knife bat axe
    """,
    "defend": """
        defender defiendo defiende defensa defenderme defenderse defiéndete defendiendo defenderé
        proteger protejo protege protegerme protégete protección cubrir cubro cubre cubrirme cúbrete
        bloquear bloqueo bloquea bloquearlo parar paro pararlo parada para_el_golpe guardia guardar
        guardo esquivar esquivo esquiva esquivarlo esquivarla esquive evito evitar evado evadir
        agacho agacharme agacharse agáchate aparto apartarme aparta apártate quito retrocedo salto
        saltar tapo tapar taparme detengo detener desvío desviar freno frenar rechazo atajo escudo
        defend defends defending defence defense guard guards guarding block blocks blocking protect
        protects protecting cover covers covering parry parries shield dodge dodges dodging duck
        ducks ducking evade avoid sidestep deflect stop catch jump weave step_back step_aside
        move_away out_of_the_way back_off back_away roll lean blocked dodged ducked parried defended
        hands_up arms_up echo_a_un_lado hago_a_un_lado echo_atrás echo_para_atrás paso_atrás
        doy_un_paso_atrás levanto_los_brazos subo_los_brazos ruedo alejo
    """,
    "heal": "curar curo cura curarme sanar sano recupero recuperar heal heals mend restore recover",
    "press-on": """
        seguir sigo sigue adelante continúo continuar mantengo mantener insisto aguanto
        press_on carry_on go_on keep_going continue insist
    """,
    "head": """
        cabeza cara cráneo rostro frente nariz boca ojo ojos oreja orejas mandíbula barbilla mentón
        mejilla dientes sien nuca cuello garganta morro morros jeta coco narices
        head face skull forehead nose mouth eye eyes ear ears jaw chin cheek teeth temple neck
        throat
    """,
    "arms": """
        brazos brazo manos mano hombro hombros codo codos muñeca muñecas antebrazo bíceps
        arms arm hands hand shoulder shoulders elbow elbows wrist wrists forearm
    """,
    "legs": """
        piernas pierna rodillas rodilla muslo muslos espinilla espinillas pantorrilla pantorrillas
        gemelo gemelos pata patas
        legs leg knees knee thigh thighs shin shins calf calves kneecap
    """,
    "centre": """
        centro torso tronco pecho cuerpo barriga tripa tripas abdomen estómago vientre panza
        costillas costado hígado riñones espalda corazón cintura ombligo entrepierna ingle huevos
        boca_del_estómago plexo
        centre center middle chest body trunk belly stomach core gut guts tummy ribs liver kidneys
        groin heart waist abs midsection solar_plexus the_back his_back her_back your_back my_back
    """,
    "feet": """
        pies pie tobillo tobillos talón talones empeine dedos_del_pie dedos_de_los_pies
        feet foot ankle ankles heel heels toe toes
    """,
    "own": "mi mis my myself",
    "not": "ni nunca jamás tampoco sin not never don't dont won't can't cannot without",
    "alma-fria": "alma_fría alma-fría almafría alma cold_soul",
    "enigma": "enigma",
    "resolo": "resolo",
    "pass": "paso pasar no ninguno ninguna nada pass none skip nothing",
    "chance": """
        azar suerte aleatorio aleatoria aleatorios chance random randomly luck
    """,
    "add": "+ ➕ sumar suma sumo sumando adición más add adding addition plus sum",
    "subtract": """
        - ➖ restar resta resto restando sustraer sustracción menos
        subtract substract subtracting subtraction minus take_away
    """,
    "multiply": """
        * × x · ⋅ ∗ ✕ ✖ por multiplicar multiplica multiplico multiplicado multiplicando
        multiplicación producto multiply multiplied multiplying multiplication times product
    """,
    "divide": """
        / ÷ : ∕ ⁄ ➗ entre dividir divido dividido dividiendo división cociente
        divide divided dividing over quotient
    """,
    "even": "par pares even evens",
    "odd": "impar impares non nones odd odds",
    "bracket": "( ) [ ] { }",
    # These three are passed over too, once they have shown how the other words go together.
    "pause": ", . ; ! ? 、 。 luego después then",
    "and": "y e & o and or",
    "with": "con usando with using",
    "filler": f"""
        {RESULT_WORDS}
        el la los las lo le les se un una unos unas al a a_por de del en su sus tu tus yo me te ti
        ella ese esa eso este esta esto que soy ser voy vamos quiero elijo digo dejo dejar dejalo
        dejarlo contra hacia sobre para jugador jugadora asiento rival papel símbolo signo operación
        número números trozos por_favor
        the an to at on in into onto of by for from against towards toward i ll m s d it are am be
        will would want wanna gonna going choose pick say take leave go do make let him his her
        their them you your he she we this that player seat opponent role symbol sign operation
        number numbers pieces please
        ¡ ¿ " ' ` “ ” ‘ « » ‹ › „ | # @
    """,
    # What people add for colour or to gain time. A player's name can be one of these.
    "chatter": """
        pues bueno buena buen vale venga va vaya anda oye mira ver ahora ya entonces así sí toma
        zas pum eh ah mmm creo mejor hago hacer haré intento intentar pruebo lanzo lanzar tiro tirar
        suelto soltar pongo poner subo levanto toda todo todos todas plena pleno lleno justo muy
        bien fuerte más_fuerte fuerza fuerzas ganas duro rápido rápida rápidamente gran tremendo
        tremenda otro otra vez nuevo también derecha derecho izquierda izquierdo alto alta bajo baja
        arriba abajo atrás lado directa directamente voladora giratoria vuelta tiempo tío tía
        gracias porfa salga sea zona parte jaja jajaja
        ok okay well so now just um uh er hmm oh hey yes yeah alright right left think guess maybe
        like try trying give throw land deliver put get raise use really very hard harder fast quick
        quickly straight square squarely big good nice strong mighty swift flying spinning high low
        up down away aside under off out back again another also too all some time might dude man
        mate thanks bam pow upside across area haha lol go_with
    """,
}

# These name an operation only when nothing else does: "dividido por", "símbolo: +".
WEAK_SIGNS = ("por", "entre", ":")

# Without these nobody could fight, so a player who has one for a name goes by seat number.
RESERVED = """
    atacar defender cabeza brazos piernas centro pies attack defend head arms legs centre feet
"""

M = TypeVar("M", bound=str)
Tokens = tuple[str, ...]

LONGEST_SAYING = 200
LONGEST_QUOTE = 20
PASSED_OVER = ("filler", "chatter", "pause", "and", "with")
# Signs of operations that can also just link words: "head: Luis", "hit him over the head".
_ALSO_GRAMMAR = ("-", ":", "por", "entre", "over")
_TOKEN = re.compile(r"[0-9]+|[^\W\d_]+|[^\s_]")


class Word(NamedTuple):
    text: str  # In lower case, with no accents.
    meaning: str  # A key of the vocabulary, or "digits", "name" or "unknown".
    typed: str  # As it was written, for a message to quote.
    start: int  # Its place in the utterance's `typed`.
    seats: tuple[int, ...] = ()  # Of those whom a name fits.


@dataclass(frozen=True)
class Utterance:
    typed: str  # With single spaces.
    text: str  # In lower case, with no accents.
    every_word: tuple[Word, ...]

    @property
    def words(self) -> list[Word]:
        """Those that carry a meaning."""
        return [word for word in self.every_word if word.meaning not in PASSED_OVER]

    def among(self, meanings: Collection[str]) -> list[Word]:
        return [word for word in self.every_word if word.meaning in meanings]

    def is_only(self, meanings: Collection[str]) -> bool:
        return 0 < len(self.among(meanings)) == len(self.words)

    def one_of(self, meanings: Sequence[M], if_several: str) -> M | None:
        found = [meaning for meaning in meanings if self.among((meaning,))]
        if len(found) > 1:
            raise unreadable(if_several)
        return found[0] if found else None

    def allow(self, meanings: Collection[str], phase: PhaseName) -> None:
        """Refuses any other word, since to skip a "not" or a name would make another move."""
        for word in self.words:
            if word.meaning in (*meanings, "bracket") or word.text in _ALSO_GRAMMAR:
                continue
            quoted, expected = word.typed[:LONGEST_QUOTE], say(f"duel-speech-say-{phase}")
            if word.meaning != "unknown":
                raise unreadable("duel-speech-out-of-place", word=quoted, expected=expected)
            known = {
                " ".join(tokens): spelling
                for tokens, (meaning, spelling) in _dictionary().items()
                if meaning in meanings
            }
            if guesses := get_close_matches(word.text, known, n=1, cutoff=0.8):
                raise unreadable("duel-speech-misspelt", word=quoted, guess=known[guesses[0]])
            raise unreadable("duel-speech-unknown", word=quoted, expected=expected)


def unreadable(key: str, /, **arguments: Argument) -> UnreadableAction:
    return UnreadableAction(say(key, **arguments))


def hear(typed: str, names: Sequence[str] = ()) -> Utterance:
    typed = " ".join(typed.split(maxsplit=LONGEST_SAYING))
    if len(typed) > LONGEST_SAYING:
        raise unreadable("duel-speech-too-long", longest=LONGEST_SAYING)
    typed = "".join(filter(is_printable, unicodedata.normalize("NFC", typed)))
    return Utterance(typed, plain(typed), tuple(_words(typed, _callings(tuple(names)))))


def plain(text: str) -> str:
    return "".join(map(_plain_character, text))


@lru_cache(maxsize=1024)
def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if character in "´’":
        return "'"
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "Pd" or character == "−":
        return "-"
    if category == "No":  # A "²" or a "½" must not pass for digits.
        return character
    parts = unicodedata.normalize("NFKD", character)
    kept = (part for part in parts if is_printable(part) and unicodedata.category(part) != "Mn")
    return "".join(kept).casefold()


def _tokens(text: str) -> Tokens:
    return tuple(_TOKEN.findall(plain(text)))


@cache
def _dictionary() -> dict[Tokens, tuple[str, str]]:
    """Each entry's meaning and proper spelling."""
    return {
        _tokens(entry): (meaning, entry.replace("_", " "))
        for meaning, entries in VOCABULARY.items()
        for entry in entries.split()
    }


def _meaning(tokens: Tokens) -> str:
    if tokens in _dictionary():
        return _dictionary()[tokens][0]
    return "digits" if tokens[0].isdecimal() else "unknown"


@lru_cache(maxsize=16)
def _callings(names: tuple[str, ...]) -> dict[Tokens, tuple[int, ...]]:
    """The seats that each name, or one word of a longer name, could mean."""
    whole = [_tokens(name) for name in names]
    callings: dict[Tokens, tuple[int, ...]] = {
        (token,): tuple(seat for seat, name in enumerate(whole) if token in name)
        for tokens in whole
        for token in tokens
    }
    for tokens in whole:
        callings[tokens] = tuple(seat for seat, name in enumerate(whole) if name == tokens)
    return {tokens: seats for tokens, seats in callings.items() if any(map(_can_name, tokens))}


def _can_name(token: str) -> bool:
    grammar = ("digits", "own", "bracket", "filler", "pause", "and", "with")
    return token not in RESERVED.split() and _meaning((token,)) not in grammar


def _words(typed: str, callings: Mapping[Tokens, tuple[int, ...]]) -> Iterator[Word]:
    """Takes the longest known run of tokens each time, so "Ana María" is not "Ana"."""
    # Where in `typed` each character of the plain text comes from.
    origins = [at for at, character in enumerate(typed) for _ in _plain_character(character)]
    matches = list(_TOKEN.finditer(plain(typed)))
    known = _dictionary()
    longest = max(map(len, (*callings, *known)))
    while matches:
        ahead = tuple(match[0] for match in matches[:longest])
        runs = (ahead[:length] for length in range(len(ahead), 1, -1))
        run = next((run for run in runs if run in callings or run in known), ahead[:1])
        start, end = origins[matches[0].start()], origins[matches[len(run) - 1].end() - 1] + 1
        meaning = "name" if run in callings else _meaning(run)
        yield Word(" ".join(run), meaning, typed[start:end], start, callings.get(run, ()))
        del matches[: len(run)]
