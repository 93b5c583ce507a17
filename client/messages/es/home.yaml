motto: Juegos de la última hoja del cuaderno

play:
  bot: Contra el bot
  local: Dos en una pantalla
  friend: Invitar a un amigo

usualGame: Volver al juego de siempre
moreOf: Más de {game}
rules: Reglas

setUp:
  title: Una partida de {game}
  play: Jugar
  bot: Con el bot
  local: Dos aquí
  friend: Por enlace
  solo: A solas
  name: Tu nombre, si quieres
  start: Empezar

inbox:
  label: Partidas sin terminar y resultados
  title: Sigue jugando
  putAway: Anteriores
  showAll: Ver las {count, number}
  showMore: Ver más
  showFewer: Ver menos
  dismiss: Ocultar
  restore: Recuperar
  undo: Deshacer
  offline: Sin red, reintentando…
  unanswered: Sin respuesta, reintentando…
  tabTitle: "({count, number}) {site}"
  turns: Te toca en {count, plural, one {# partida} other {# partidas}}.
  versus: "{blue} vs. {red}"
  noGuest: Aún sin rival
  unknown: Partida guardada
  status:
    undelivered: Tu jugada no se hizo
    yourTurn: Te toca
    theirTurn: Le toca a tu rival
    turnOf: Juega {name}
    roundWon: Ronda ganada. ¿Sigues?
    inviting: Esperando a un amigo
    offer: Quiere la revancha
    asked: Pediste la revancha
    won: ¡Ganaste!
    lost: Perdiste.
    drawn: Empate.
    wonOnTime: ¡Ganaste por tiempo!
    lostOnTime: Perdiste por tiempo.
    abandoned: Archivada. Nadie perdió.
    wonBy: Ganó {name}.
    rematch: ¿Revancha?
    outdated: Recarga para verla
  caption: "{game}: {caption}"
  left:
    seconds: "{count, plural, one {queda # s} other {quedan # s}}"
    minutes: "{count, plural, one {queda # min} other {quedan # min}}"
    hours: "{count, plural, one {queda # h} other {quedan # h}}"
  age:
    now: ahora
    minutes: "{count, plural, one {hace # min} other {hace # min}}"
    hours: "{count, plural, one {hace # hora} other {hace # horas}}"
    days: "{count, plural, one {hace # día} other {hace # días}}"
