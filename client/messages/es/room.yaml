nameWithColour: "{name} ({colour})"

headline:
  waiting: Esperando a un amigo
  invited: ¡Te invitan!
  yourTurn: Te toca
  yourTurnNamed: Te toca, {name}
  theirTurn: Juega {name}
  draw: Empate
  abandoned: Archivada
  youWin: ¡Ganaste!
  theyWin: ¡Gana {name}!
  solved: ¡Resuelto!
  notSolved: Esta vez no
  lastTurn: Así jugó {name}
  turnNumber: Turno {number, number} de {total, number}
  rematchAsked: ¿Revancha?

banner:
  you: Tú
  watchers: "{count, plural, one {# mirando} other {# mirando}}"
  dismiss: Ocultar
  noClock: El reloj está corriendo, pero no se pudo dibujar. Recarga para verlo.

notice:
  catchingUp: Poniéndose al día…
  reconnecting: Reconectando…
  blocked: Esta red bloquea el juego. Prueba con otra.
  cannotSave: El servidor no puede guardar ahora.
  noWorker: "Esperando al bot: no hay ningún proceso de bot en marcha."
  botThinks: El bot está pensando…
  away: "{name} no está. Conserva su lugar."
  awayClocked: "{name} no está. El reloj sigue."
  stalled: ¿No avanza? Archívala desde el Menú.
  onItsWay: "{action} va en camino…"
  moreOnTheirWay: "{count, plural, one {Y una acción más.} other {Y # acciones más.}}"

action:
  resign: Tu rendición
  abandon: Tu petición de archivar
  rematch: Tu petición de revancha
  withdraw: Tu cancelación
  name: Tu nuevo nombre

recap:
  again: Repasar
  skip: Saltar
  againHint: Ver otra vez el último turno (L)
  missed: "Mientras no estabas:"
  asked: "Turno {number, number}, otra vez:"

menu:
  title: Menú
  soundOn: Sonido activado
  soundOff: Sonido desactivado
  rules: Reglas y teclas
  homeKept: Inicio (la partida se guarda)
  homeClocked: Inicio (el reloj sigue)
  yourName: Tu nombre
  sideName: "{side, select, 0 {Nombre de Azul} other {Nombre de Rojo}}"
  keepPlaying: Seguir jugando

resign:
  label: Rendirse
  question: ¿Te rindes?
  questionFor: ¿Se rinde {name}?
  consequence: La partida termina, y gana el otro bando.
  confirm: Sí, me rindo
  reason: "{name} se rindió."
  yours: Te rendiste.
  gaveUp: El intento se abandonó.

ending:
  time: "{name} se quedó sin tiempo."
  abandoned: La partida estaba parada. Nadie perdió.
  unjoined: Nadie entró en esta partida.

abandon:
  label: Archivar esta partida
  question: ¿Archivar esta partida?
  unanswered: Aún no ha entrado nadie. El enlace de invitación dejará de funcionar.
  notYet: >-
    Si {name} pasa {minutes, plural, one {# minuto} other {# minutos}} sin jugar, aquí podrás
    archivar la partida.
  stalled: >-
    {name} lleva {minutes, plural, one {# minuto} other {# minutos}} o más sin jugar. La partida
    termina, y nadie gana ni pierde.
  confirm: Sí, archivarla
  decline: Seguir esperando

timeout:
  turn: Tiempo agotado
  yours: Te quedaste sin tiempo.
  playedForYou: "Muy tarde: se jugó por ti."
  missedOne: Si tampoco juegas ahora, pierdes.
  lastChance: Juega a tiempo, o pierdes.
  lostTwice: Quien deja pasar dos turnos seguidos pierde.
  lostAtOnce: Aquí, quien deja pasar su primer turno pierde.

card:
  details: Detalles
  result: Resultado
  invite: Invitación

rematch:
  ask: Revancha
  withdraw: Retirar petición
  youAsked: Pediste la revancha.
  theyAsked: "{name} pide la revancha."
  left: "{name} se fue."
  youAskedButLeft: Pediste la revancha. {name} se fue, pero lo verá al volver.
  theyAskedButLeft: "{name} pidió la revancha, y por ahora se fue."

picture:
  save: Guardar imagen
  waiting: Cargando los turnos de la partida. Después se guardará la imagen.
  failed: No se pudo crear la imagen. Vuelve a intentarlo.
  player: "{won, select, true {Ganó {name}} other {{name}}}"
  playerWithScore: "{won, select, true {Ganó {name}: {score, number}} other {{name}: {score, number}}}"

replay:
  title: Repetición
  slider: Paso
  back: Paso atrás
  "on": Paso adelante
  play: Reproducir
  pause: Pausar
  loading: Cargando los turnos de la partida…
  empty: No hay turnos que mostrar.
  start: El comienzo
  keys: Las flechas avanzan, Espacio reproduce, Esc cierra.

waitingRoom:
  title: "{name} espera a un amigo"
  watchOnly: Este enlace es solo para mirar. Para jugar, pide a {name} el enlace de invitación.
  invited: Estás mirando. El lugar sigue libre.
  join: Mejor entro a jugar

share:
  title: Compartir
  copy: Copiar
  copied: Copiado
  copyByHand: "El enlace está seleccionado: cópialo a mano."
  send: Enviar
  qrCode: Código QR
  qrCodeOf: "Código QR: {link}"
  loopback: >-
    Esta dirección solo funciona en este equipo. Para otro dispositivo, inicia Punball con --host
    0.0.0.0 y abre la dirección que muestre.
  invite:
    title: Enlace de invitación
    about: Juega la primera persona que entre con él.
    elsewhere: El enlace de invitación está en el navegador que creó esta partida. Ábrela allí, o empieza otra.
  watch:
    title: Enlace para mirar
    about: Con él cualquiera puede mirar, pero no jugar.
  party:
    title: Enlace del torneo
    about: Con él cualquiera puede entrar en el torneo.
  map:
    title: Enlace del mapa
    about: >-
      Con él cualquiera puede jugar en este mapa o retocar una copia. Dura 90 días desde la última
      vez que se compartió o se jugó.
  private:
    summary: Seguir en otro navegador
    title: Enlace privado
    about: Quien lo abra jugará como tú. No se lo des a nadie.
    copy: Copiar para mí
    copied: Tu lugar, copiado
    warning: Pégalo solo en un navegador tuyo. Para que un amigo vea la partida, copia el enlace para mirar.

desk:
  armies: Ejércitos
  turns: Turnos
  noTurns: Aún ninguno.
  hint: Elige uno para verlo otra vez.
  turn: "Turno {number, number}, {name}: {summary}"
