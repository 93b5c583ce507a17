title: Torneo
named: Torneo de {game}
final: La final
opening: Buscando el torneo…
stillTrying: Esta página sigue intentándolo.
trouble: Sin conexión. Conservas tu lugar.

code:
  title: Entrar en un torneo
  label: El código de la pantalla
  go: Ir
  malformed: Un código tiene {length, number} letras y cifras. También puedes pegar el enlace del torneo.

make:
  title: Organizar un torneo
  about: Para una clase o un grupo. Todos juegan una partida tras otra, y los dos mejores van a la final.
  game: Juego
  minutes: Minutos
  names: Nombres
  own: Los suyos
  madeUp: Inventados
  submit: Crear el torneo

noSuch:
  title: Ese torneo no existe
  advice: Ningún torneo tiene el código {code}. Compáralo con la pantalla de quien organiza. Un torneo dura un día.
  badLink: Este enlace no lleva ningún código de torneo. Puede que esté cortado.

join:
  about: "{minutes, plural, one {Un minuto} other {# minutos}} de partidas, y luego una final."
  present: "{count, plural, =0 {Llegaste antes que nadie.} one {Ya entró # persona.} other {Ya entraron # personas.}}"
  name: Tu nombre
  shown: Todos lo verán. Déjalo en blanco y tendrás uno inventado.
  madeUp: Tendrás un nombre inventado.
  submit: Entrar
  watch: Solo mirar
  podium: Ver el podio
  full:
    title: Este torneo está lleno
    advice: >-
      Tiene {most, number} jugadores, y no caben más. Si quien organiza saca a alguien, podrás
      entrar desde aquí.
  late:
    title: Ya es tarde para entrar
    advice: Se acabó el tiempo de este torneo. Aún puedes ver la final.
  over:
    title: Este torneo terminó
    advice: Ya se jugó la final. Pide un código nuevo a quien organiza.

removed:
  title: Estás fuera del torneo
  advice: Quien organiza te ha sacado. Si estabas jugando una partida, la gana tu rival.

lesson:
  waiting: ¡Ya estás dentro! Aprende mientras esperas.
  begun: ¡Empezó el torneo! Termina o salta esto.

time:
  left: Quedan {time}
  paused: "En pausa: {time}"
  up: ¡Tiempo!
  inMatch: Torneo · {time}

roll:
  count: "{count, plural, =0 {Aún no entró nadie} one {Ya entró #} other {Ya entraron #}}"
  empty: >-
    Escanea o escribe el código, y tu nombre saldrá aquí. Todos juegan una partida tras otra, y los
    dos mejores van a la final.

standings:
  title: Clasificación
  rule: "2 por ganar, 1 por empatar"
  top: los {shown, number} mejores de {count, number}
  points: "{points, plural, one {# punto} other {# puntos}}"
  place: >-
    Vas en {place, selectordinal, other {#.ª}} posición de {count, number}, con {points, plural, one
    {# punto} other {# puntos}}

last:
  won: Le ganaste a {name}.
  lost: Perdiste contra {name}.
  drew: Empataste con {name}.

player:
  you: Eres {name}
  waiting:
    title: ¡Ya estás dentro!
    about: No cierres esta página. Tu primera partida se abrirá cuando empiece el torneo.
  playing:
    title: Buscando rival…
    about: Tu partida se abrirá sola en cuanto alguien quede libre.
  resting:
    title: Descansando
    about: Conservas tus puntos. Si llegas a la final, se abrirá aquí.
  paused:
    title: Torneo en pausa
    about: Las partidas seguirán cuando quien organiza lo reanude.
  closing:
    title: ¡Se acabó el tiempo!
    about: >-
      {count, plural, =0 {La final está a punto de empezar.} one {Está terminando la última partida.
      Luego viene la final.} other {Están terminando # partidas. Luego viene la final.}}
  final:
    title: Se juega la final
    about: Luego viene el podio.
  rest: Descansar
  ready: Quiero jugar
  learn: Practicar
  next: Otra partida
  finalist: Estás en la final. ¡Suerte!
  toPodium: Al podio
  watch: Ver una partida
  watchFinal: Ver la final

invitation:
  title: Cómo entrar
  goTo: Ve a {address} y escribe
  qrCode: "Código QR: el enlace del torneo"
  link: Enlace

screen:
  minutes: "{minutes, plural, one {# minuto} other {# minutos}}"
  fullScreen: Maximizar
  play: Jugar también
  playIt: Jugarla
  backToPlay: Volver a jugar
  playing: "{count, plural, =0 {Formando parejas…} one {# partida en juego} other {# partidas en juego}}"
  paused: >-
    {count, plural, =0 {En pausa: sin partidas nuevas} one {En pausa: # partida por terminar} other
    {En pausa: # partidas por terminar}}
  closing: >-
    {count, plural, =0 {Ya viene la final…} one {La última partida, y luego la final} other {Las
    últimas # partidas, y luego la final}}
  idle: Para recibir rival hay que tener a la vista la página del torneo y haber terminado o saltado la lección.
  draw: Empate
  watch: Ver a {blue} contra {red}
  removed: "(fuera)"

host:
  title: Controles del torneo
  screen: Pantalla grande
  start: Empezar el torneo
  tooFew: Empezar (mínimo dos)
  pause: Pausar
  resume: Reanudar
  end:
    label: Acabar
    question: ¿Acabar ya el torneo?
    consequence: Terminan las partidas en juego, y luego los dos mejores juegan la final.
    decline: Seguir jugando
    confirm: Ir a la final

players:
  title: Jugadores
  rename: Renombrar
  renameWho: Renombrar a {name}
  newName: Nuevo nombre
  orMadeUp: Déjalo en blanco para usar uno inventado.
  remove: Sacar
  removeWho: Sacar a {name}
  question: ¿Sacar a {name}?
  consequence: Perderá sus puntos y la partida que esté jugando. No se puede deshacer.
  decline: Que se quede
  confirm: Sí, sacar

podium:
  wins: ¡Gana {name}!
  youWin: ¡Ganaste el torneo!
  place: "{place, selectordinal, other {#.º}}"
  own: Quedaste en {place, selectordinal, other {#.ª}} posición de {count, number}.
  beat: "{winner} le ganó a {loser} en la final."
  drawn: La final acabó en empate, así que gana quien iba por delante.
  over: El torneo terminó
  noWinner: Al final no quedaba nadie, así que nadie gana.
  hostAnother: Organizar otro
  joinAnother: Entrar en otro torneo
