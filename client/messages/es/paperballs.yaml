title: Paperballs
blurb: Pon bolitas de papel y deslízalas hasta hacer línea.
quickMatchBlurb: Se juega en el tablero de siempre.
setUpLabel: Elegir tablero
posterTitle: "Paperballs: {caption}"
yourMove: Tu jugada

options:
  size: "{size, number} × {size, number}"
  line: línea de {line, number}
  diagonals: "{diagonals, select, none {sin diagonales} main {dos diagonales} other {todas las diagonales}}"
  level: "{level, select, easy {fácil} hard {difícil} other {medio}}"
  secondStarts: "{mode, select, bot {empieza el bot} friend {empieza tu amigo} other {empieza Rojo}}"

setUp:
  summary: >-
    {size, plural, one {# bolita por bando} other {# bolitas por bando}}, y se gana con {line,
    number} en línea.
  starterWins: Jugando a la perfección, gana quien empieza.
  drawn: Jugando a la perfección, este tablero acaba en empate.
  unsolved: Aquí no se conoce el juego perfecto.
  size: Puntos por lado
  diagonals: Deslizar en diagonal
  noDiagonals: Ninguna
  mainDiagonals: Las dos largas
  allDiagonals: Todas
  line: Bolitas en línea para ganar
  level: Nivel
  easy: Fácil
  medium: Medio
  hard: Difícil
  first: Quién empieza
  you: Tú
  friend: Tu amigo

board:
  label: El tablero. Muévete con las flechas y elige con Enter.
  empty: "columna {column, number}, fila {row, number}: libre"
  target: "columna {column, number}, fila {row, number}: libre, puedes deslizar aquí"
  drawingTarget: "columna {column, number}, fila {row, number}: libre, puedes deslizar aquí y empatar"
  ball: "columna {column, number}, fila {row, number}: bolita de {name}"
  waiting: "columna {column, number}, fila {row, number}: tu bolita, pendiente de envío"
  pile: "{name} tiene {count, plural, one {#} other {#}} por poner"

army: "{count, plural, =0 {Todas las bolitas puestas.} one {# bolita por poner.} other {# bolitas por poner.}}"

prompt:
  place: Pon una bolita en un punto libre. Ganas con {line, number} en línea.
  slide: Desliza una bolita por una raya. Ganas con {line, number} en línea.
  keys: Las flechas mueven, Enter elige, Esc suelta.
  waiting: Esperando…
  watching: Estás mirando.

warning:
  slidesLeft: Empate en {count, plural, one {# movimiento} other {# movimientos}}.
  repeated: Esta posición ya se dio antes. Con {times, plural, one {una vez} other {# veces}} es empate.
  drawingSlide: Un movimiento desde aquí empata, por repetir la posición.

wrong:
  taken: Ya hay una bolita en ese punto.
  notYours: Elige primero una de tus bolitas.
  notJoined: Una bolita se desliza por una raya, hasta el punto siguiente.
  stillPlacing: Pon todas tus bolitas antes de deslizar una.

step:
  place: "{name} pone una bolita en la columna {column, number}, fila {row, number}."
  slide: >-
    {name} desliza de la columna {fromColumn, number}, fila {fromRow, number} a la columna {column,
    number}, fila {row, number}.
  pass: "{name} no puede mover y pasa."

turn:
  place: Pone en columna {column, number}, fila {row, number}
  slide: Desliza a columna {column, number}, fila {row, number}
  several: Desliza {count, plural, one {una vez} other {# veces seguidas}}

ending:
  line: La línea está completa.
  repetition: La misma posición se dio {times, plural, =3 {tres veces} one {# vez} other {# veces}}.
  length: Nadie hizo línea en {count, plural, one {# movimiento} other {# movimientos}}.

lesson:
  title: Haz una línea
  place: Las bolitas se ponen por turnos. Toca el punto verde para tapar la fila roja.
  slide: Ya puestas todas, se deslizan. Arrastra una blanca y completa tu línea.
  misplaced: Rojo ganaría por arriba. Toca el punto verde.
  noLine: Así no hay línea. Desliza la bolita del centro a la derecha.
  passed: ¡Muy bien! Una línea recta gana.

rules:
  goal:
    title: El objetivo
    line: >-
      Pon tus bolitas en línea recta, sin huecos. Hacen falta todas: {size, number} en línea en el
      tablero de siempre, de {size, number} × {size, number}.
    sizes: >-
      Un tablero tiene de {least, number} a {most, number} puntos por lado, y tú, otras tantas
      bolitas. Se puede jugar con una línea más corta, de {shortest, number} como mínimo. El número
      que gana se ve junto al tablero.
  place:
    title: "1. Pon"
    text: Por turnos, cada cual pone una bolita en un punto libre, hasta que estén todas.
  slide:
    title: "2. Desliza"
    text: >-
      Después, por turnos, cada cual desliza una de sus bolitas por una raya dibujada, hasta el
      punto siguiente. Tiene que estar libre: no se salta ni se come.
    diagonals: Un tablero se dibuja con todas sus diagonales, con las dos largas o sin ninguna.
  lineUp:
    title: "3. Haz línea"
    text: La primera línea gana al instante, aunque aún queden bolitas por poner.
    slanting: Puede ser horizontal, vertical o diagonal. Una diagonal gana aunque no esté dibujada.
  pass:
    title: Sin salida
    text: >-
      Si puedes deslizar, debes hacerlo. Si ninguna de tus bolitas puede, como aquí las rojas, pasas
      y tu rival vuelve a jugar.
  draws:
    title: Empates
    repetition: >-
      Hay empate cuando se da por {times, selectordinal, other {#.ª}} vez la misma posición y le
      toca al mismo bando.
    length: >-
      También hay empate tras {count, plural, one {# movimiento} other {# movimientos}} entre los
      dos bandos, salvo que el último gane. Poner o pasar no cuenta como movimiento.
    rematch: Puedes rendirte cuando quieras. En la revancha empieza el otro bando.
  controls:
    title: Toques y teclas
    pointer: >-
      Toca un punto para poner una bolita, o arrástrala desde tu montón. Para deslizar una,
      arrástrala, o tócala y luego toca un punto verde.
    keys: O muévete con las flechas, elige con Enter y suelta con Esc. La L repite el último turno.

timeoutRule: Si el tiempo se acaba, se hace una jugada por ti.
