summary: No hay cuentas, cookies, anuncios ni rastreadores. El nombre es opcional, y no tiene por qué ser el tuyo.
keptFor: "Se guarda:"
seenBy: "Quién lo ve:"
days: "{days, plural, one {# día} other {# días}}"
hours: "{hours, plural, one {# hora} other {# horas}}"

server:
  title: En el servidor
  host: Quien administra este sitio puede leer todo esto, y sus copias de seguridad pueden conservarlo más tiempo.

games:
  title: Tus partidas
  kept: "{days, plural, one {# día} other {# días}} desde la última jugada"
  what: >-
    Los nombres de los jugadores y las jugadas. Una partida sin jugadas ni invitación puede borrarse
    después de {hours, plural, one {# hora} other {# horas}}.
  who: >-
    Cualquiera con el enlace de la partida. Las partidas rápidas salen en una lista para que todos
    las vean, con nombres inventados.

leaderboard:
  title: El ranking
  kept: hasta que se borre
  what: De cada campaña puntuable contra el bot, tu nombre, los puntos, la ronda y el mapa, y cuándo lo lograste.
  who: Todo el mundo.

parties:
  title: Torneos
  what: Tu nombre, tus puntos y contra quién jugaste. Cada partida se guarda como cualquier otra.
  who: Cualquiera con el código del torneo.

maps:
  title: Mapas que compartes
  what: El mapa y su nombre, pero no quién lo dibujó. Al compartirlo o jugarlo, los días vuelven a contar desde cero.
  who: Cualquiera con el enlace del mapa o de una partida en él.

daily:
  title: La hoja del día
  kept: hasta {days, plural, one {# día} other {# días}}
  what: Si ganas a la primera, qué partida fue y cuántos turnos usaste.
  who: Todo el mundo ve los totales, sin nombres.

notices:
  title: Avisos de turno
  kept: con la partida
  what: Si los activas, la dirección en la que tu navegador recibe los avisos. Al desactivarlos, se borra.
  who: Ningún otro jugador. Los avisos viajan cifrados, por el servicio push de tu propio navegador.

address:
  title: Tu dirección de red
  kept: según decida el sitio
  what: >-
    Se tiene en memoria para que el uso sea justo, y los registros del sitio pueden anotarla junto
    con las páginas que abres. Una partida contra el bot guarda un código corto creado a partir de
    ella, que comparten miles de direcciones.
  who: Ningún otro jugador.

browser:
  title: En este navegador
  kept: hasta que lo borres

seats:
  title: Tus lugares
  what: >-
    Las claves secretas de tus partidas, invitaciones y torneos, la última posición de cada partida
    y cualquier jugada aún sin enviar. Inicio olvida las partidas que el servidor ya no tiene.
  who: Cualquiera que use este navegador. Las claves se envían al servidor, que solo guarda su huella.

records:
  title: Tu nombre y tus récords
  what: Tu nombre y tus ajustes, tus récords, tus estrellas y tu racha diaria, y los mapas que dibujas.
  who: >-
    Cualquiera que use este navegador. Tu nombre se envía cuando empiezas una partida o entras en
    una, y un mapa, cuando se revisa, se juega o se comparte.

removal:
  title: Cómo borrarlo
  server: >-
    Para que se borre una partida o tus filas del ranking, pídeselo a quien administra este sitio.
    Envíale el enlace de la partida o el nombre de esas filas. Los torneos y los mapas compartidos
    se borran solos.
  browser: >-
    Para vaciar este navegador, borra los datos de este sitio en sus ajustes. Perderás para siempre
    tus lugares, tus récords y los mapas que dibujaste.
