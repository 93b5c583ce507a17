card:
  blurb: "La guerra a lápiz: estira, calcula y dispara."
  quickMatchBlurb: Juegas una escaramuza, de unos 4 minutos.
  chooseMap: Elegir mapa
  draw: Dibujar mapa
  leaderboard: Ranking
  practice: Práctica
  learn: Aprende a jugar en un minuto

summary:
  skirmish: "Escaramuza: {map}"
  always: "Escaramuza: siempre {map}"
  relaxed: ritmo relajado
  off: sin ritmo
  unranked: sin ranking

length:
  legend: Duración
  skirmish: "Escaramuza,\nunos 4 minutos"
  battle: "Batalla,\nunos 20 minutos"
  "on": "{length}, en {map}."
  limited: En el mapa de un jugador, con {turns, plural, one {# turno} other {# turnos}} por bando como máximo.
  unlimited: En el mapa de un jugador.

strength:
  legend: Nivel del bot
  rookie: Novato
  regular: Sargento
  veteran: Veterano
  ace: As

bests:
  title: Tus récords en Punball
  run: "Mejor campaña: {score, plural, one {# punto} other {# puntos}}, ronda {round, number}"
  skirmish: "{bot} vencido en {turns, plural, one {# turno} other {# turnos}} en {map}"
  sheets: "Hojas de escaramuza ganadas: {won, number} de {all, number}"

battlefields:
  twobridges: Dos Puentes
  steppingstones: Piedras del Vado
  oldtown: Ciudad Vieja
  eaglepass: Paso del Águila
  wildwood: Bosque Salvaje
  longlake: Lago Largo
  stonecircle: Círculo de Piedra
  castlemoat: Foso del Castillo
  hedgerows: Los Setos
  smugglersneck: Istmo del Pirata

mapKind:
  own: Mapa propio
  shared: Mapa compartido
  daily: Hoja del día
  mission: Misión

caption:
  round: Ronda {round, number}
  practiceRound: Práctica, ronda {round, number}
  turnsLeft: "{turns, plural, one {Último turno} other {Quedan # turnos}}"
  turnsLeftOn: "{turns} · {map}"
  against: "{map}, contra el {bot}"

limit:
  goal: Destruye su base o acaba con más puntos.
  countdown: "{turns, plural, one {¡Último turno!} other {¡Quedan # turnos!}}"
  left: "{who, select, you {Vas ganando: te} blue {Va ganando Azul: le} other {Va ganando Rojo: le}} queda más."
  pressure: "{who, select, you {Vas ganando} blue {Va ganando Azul} other {Va ganando Rojo}}, por avanzar más."
  level: Por ahora, hay empate.

afterSkirmish:
  rout: ¡Qué paliza!
  won: Venciste al {bot} en {turns, plural, one {# turno} other {# turnos}}.
  best: ¡Tu récord en esta hoja!
  suggest: ¿Te atreves con el {bot}?
  stepUp: Retar al {bot}
  another: Otra hoja
  inviteToAnother: Otra hoja, con otro enlace

end:
  base: "{loser} perdió su base."
  army: "{loser} ya no tiene con qué disparar."
  outOfTurns: Se acabaron los turnos.
  length:
    left: Se acabaron los turnos, y a {loser} le quedaba menos.
    pressure: >-
      Se acabaron los turnos y a los dos bandos les quedaba lo mismo, pero {loser} avanzó menos
      hacia la otra base.
    level: Se acabaron los turnos, a los dos bandos les quedaba lo mismo y ninguno avanzó más que el otro.
  quiet: >-
    No hubo impactos en {turns, plural, one {# turno} other {# turnos}} por bando, así que se contó
    lo que quedaba.

action:
  stroke: Tu trazo
  land: Tu movimiento
  board: Tu embarque
  bank: Tu puntuación
  continue: La siguiente ronda
  retire: El final de tu campaña

step:
  actor: El {kind, select, soldier {soldado} tank {tanque} jet {avión} other {barco}} {id} de {name}
  victim: el {kind, select, soldier {soldado} tank {tanque} other {avión}} {id} de {name}
  place: "{x} a la derecha, {y} hacia abajo"
  destroys: >-
    {actor} dispara {grade, select, early {antes de tiempo} late {tarde} other {justo a tiempo}} y
    destruye {victim}.
  hitsBase: >-
    {actor} dispara {grade, select, early {antes de tiempo} late {tarde} other {justo a tiempo}} y
    da en la base de {name}, que lleva {hits, number} de {most, number} impactos.
  stopped: >-
    {actor} dispara {grade, select, early {antes de tiempo} late {tarde} other {justo a tiempo}} y
    da en {what, select, boat {un barco} other {un obstáculo}}.
  misses: "{actor} dispara {grade, select, early {antes de tiempo} late {tarde} other {justo a tiempo}} y falla."
  streak: "{actor} traza una estela {grade, select, early {antes de tiempo} late {tarde} other {justo a tiempo}}."
  boards: "{actor} sube al barco {boat}."
  moves: "{actor} se mueve {far, plural, one {# casilla} other {# casillas}}, hasta {place}."
  stays: "{actor} se queda donde está."

turn:
  destroys: >-
    {kind, select, soldier {Soldado} tank {Tanque} other {Avión}} destruye {own, select, true
    {{victim, select, soldier {soldado propio} tank {tanque propio} other {avión propio}}} other
    {{victim, select, soldier {un soldado} tank {un tanque} other {un avión}}}}
  hitsBase: >-
    {kind, select, soldier {Soldado} tank {Tanque} other {Avión}} da en {own, select, true {su
    propia base} other {la base}}
  stopped: >-
    {kind, select, soldier {Soldado} tank {Tanque} other {Avión}} da en {what, select, boat {un
    barco} other {un obstáculo}}
  misses: "{kind, select, soldier {Soldado} tank {Tanque} other {Avión}} falla"
  streak: "{kind, select, soldier {Soldado} tank {Tanque} jet {Avión} other {Barco}} se pone en marcha"
  boards: "{kind, select, soldier {Soldado} other {Tanque}} sube a un barco"
  moves: >-
    {kind, select, soldier {Soldado} tank {Tanque} jet {Avión} other {Barco}} recorre {far, plural,
    one {# casilla} other {# casillas}}
  stays: "{kind, select, soldier {Soldado} tank {Tanque} jet {Avión} other {Barco}} no se mueve"

picture:
  title: "Punball: {map}"
  titleInRun: "Punball: {map}, ronda {round, number}"

sheet: "La hoja: {map}. Las flechas eligen una unidad, y la U muestra la lista."
unit: "{kind, select, soldier {soldado} tank {tanque} jet {avión} other {barco}} {id}"

verb:
  move: Mover
  strike: Disparar
  board: Embarcar
  land: "{kind, select, soldier {Bajar soldado} other {Bajar tanque}}"

tool:
  again: Repetir unidad
  againInShort: Repetir
  units: Tropas
  wholeSheet: Toda la hoja
  zoomIn: Acercar
  zoomOut: Alejar
  mute: Silenciar

prompt:
  skip: Toca la hoja para saltar.
  skipByKey: Esc para saltar.
  waiting: Esperando su jugada.
  watching: Estás mirando.
  pick: Toca una de tus unidades.
  pickByKey: "Elige unidad: flechas o U."
  pickAgainByKey: "Elige unidad: flechas o U. La misma: A."
  choose: >-
    {kind, select, soldier {¿Qué hará tu soldado?} tank {¿Qué hará tu tanque?} jet {¿Qué hará tu
    avión?} other {¿Qué hará tu barco?}}
  moveKey: M mueve.
  strikeKey: S dispara.
  boardKey: B embarca.
  pull: >-
    {verb, select, move {Mover} other {Disparar}}: toca donde sea, estira hacia atrás y {timed,
    select, true {suelta en el verde} other {suelta}}.
  pullByKey: >-
    Flechas: {degrees, number}°. + y −: {power, number}%. Mantén Espacio y {timed, select, true
    {suelta en el verde} other {suelta}}.

hint:
  boatTooFar: El barco está a {far, plural, one {# casilla} other {# casillas}}. Embarca a {reach, number} o menos.
  boatFull: El barco está lleno.
  boatBlocked: Un obstáculo o una base tapa el barco.
  shoreNear: Apunta a tierra, dentro del aro amarillo.
  shoreTooFar: No hay orilla a {reach, plural, one {# casilla} other {# casillas}}. Acércate más.

note:
  noTurnSpent: No gastaste el turno. Toca, estira al lado opuesto del objetivo y suelta.
  otherSides: Esa es del otro bando. Toca una tuya.

pull:
  pullBack: Estira
  power: Fuerza {power, number}%
  bearing: Rumbo {degrees, number}, fuerza {power, number}%
  grade: "{grade, select, early {Muy pronto} late {Muy tarde} other {¡Perfecto!}}"
  points: "+{points, number}"
  oops: ¡Uy!

landing:
  slider: Distancia
  value: "{far} de {whole} casillas"
  commit: Mover aquí
  advice: Toca el verde o desliza.
  adviceByKey: Elige con flechas y Enter.
  nowhere: Por ahí no hay dónde parar.
  shoreNear: La orilla está al alcance.
  shoreTooFar: La orilla queda muy lejos.

roster:
  title: Tropas de {name}
  ashore: "{unit}, {place}."
  aboard: "{unit}, a bordo del {boat}, {place}."
  enemy: >-
    {kind, select, soldier {Soldado enemigo} tank {Tanque enemigo} jet {Avión enemigo} other {Base
    enemiga}}: {degrees}°, a distancia {far}.

army:
  pointsLeft: "{points} en pie"
  left: >-
    {kind, select, soldier {Soldados} tank {Tanques} jet {Aviones} other {Barcos}}: {left, number}
    de {all, number}
  base: "{left, plural, =0 {La base ha caído} one {La base cae con un impacto más} other {La base cae con # impactos}}"
