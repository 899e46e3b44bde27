mma-illegal-not-now = { $phase ->
        [speciality] Antes elige tu especialidad.
        [draw] Antes roba una carta o decide no robar.
        [turn] No puedes hacer eso en este momento del turno.
        [answer] Antes acepta o rechaza el desafío.
        [commit] No puedes hacer eso mientras preparas un asalto.
        [spoils] Antes llévate una carta de la tríada derrotada.
        [keep] Antes elige la carta que conservas.
        [position] Antes elige la posición del próximo asalto.
        [penalty] Antes llévate una carta de quien ha dado positivo.
        [shed] Antes descarta hasta quedarte en el límite.
       *[over] La partida ha terminado.
    }
mma-illegal-not-held = No tienes esa carta.
mma-illegal-hand-full = Nadie puede tener más de { $most } cartas.
mma-illegal-basket-empty = El cesto está vacío.
mma-illegal-deck-empty = No quedan cartas que robar.
mma-illegal-drawn-already = Ya has robado de ahí en este turno.
mma-illegal-discarded-already = Ya has descartado en este turno.
mma-illegal-too-little-morale = Necesitas { $needed ->
        [one] una carta
       *[other] { $needed } cartas
    } de moral.
mma-illegal-not-injured = No tienes ninguna lesión.
mma-illegal-no-remedy = Solo curan la pila, la fuerza, la moral y la corpulencia.
mma-illegal-no-bulk = No tienes ninguna carta de corpulencia.
mma-illegal-rolled-already = Ya has tirado { $in_fight ->
        [yes] antes de este asalto
       *[no] en este turno
    }.
mma-illegal-too-injured = No puedes pelear con { $limit } o más lesiones.
mma-illegal-no-opener = Necesitas pila o fuerza para pelear.
mma-illegal-no-rival = Elige a alguien de entre tus rivales.
mma-illegal-rival-out = { $rival } está fuera de la partida.
mma-illegal-newcomers = Primero hay que desafiar a quien aún no ha jugado: { $rivals }.
mma-illegal-fought-already = Ya has peleado con { $rival } en esta vuelta.
mma-illegal-picked-already = Ya has elegido esa carta.
mma-illegal-triad-full = La tríada está completa: admite { $most }.
mma-illegal-fuel-full = No puedes quemar más de { $most } de combustible por asalto.
mma-illegal-not-for-a-round = En un asalto solo entran combustible y técnicas.
mma-illegal-first-round-fuel = El primer asalto necesita pila o fuerza.
mma-illegal-every-round-fuel = Todos los asaltos necesitan pila o fuerza.
mma-illegal-no-fuel = Elige el combustible que vas a quemar.
mma-illegal-no-technique = Elige al menos una técnica.
mma-illegal-retire-too-soon = No puedes retirarte antes del primer asalto.
mma-illegal-not-on-offer = Esa carta no está sobre la mesa.
mma-illegal-margin-too-small = Hay que ganar por { $needed }, y has ganado por { $margin }.
mma-illegal-not-the-opponent = En un combate solo puedes pedir el control de tu oponente.
mma-illegal-tested-already = Ya has pedido un control en este { $in_fight ->
        [yes] combate
       *[no] turno
    }.

mma-illegal-won-at-the-start = prestige_to_win tiene que ser mayor que starting_prestige, que vale { $start }.
mma-illegal-options-crossed = { $lesser } no puede ser mayor que { $greater }.
mma-illegal-needs = { $underneath ->
        [yes] Solo puede jugarla quien está encima.
       *[no] Necesita otra posición: { $needs }.
    }
mma-illegal-no-such-style = Este mazo no tiene ese estilo.
mma-illegal-style-slip = «{ $given }» se parece a { $meant }. Escríbelo así, o dale un nombre más
    distinto a tu propio estilo.
mma-illegal-own-styles = La lista trae estilos propios, que se pueden elegir como especialidad: { $styles }.
mma-illegal-too-many-styles = Una lista puede traer { $most } estilos propios, y esta tiene más: { $styles }.
mma-illegal-ability-finish = Solo se puede finalizar a quien pierde el asalto. Con «al puntuar» o «al ganar»
    es el oponente; con «si la paran» o «al perder», tú.
mma-illegal-ability-margin = En una finalización, «cuánto» es el margen que hace falta, y un ataque parado
    no tiene margen. Déjalo en blanco.
mma-illegal-ability-attack = Solo un ataque puede puntuar o ser parado. Una defensa o una fuga va con
    «al ganar» o «al perder».
mma-illegal-ability-escape = Una fuga nunca funciona en la distancia, así que no puede necesitar esa posición.
