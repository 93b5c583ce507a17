howToPlay: Cómo jugar a {game}
skip: Saltar
startAgain: Repetir esta lección
title: Práctica
heading: "{number, number} de {count, number}: {title}"

server:
  retrying: No hay conexión con el servidor. Reintentando…
  blocked: Esta red bloquea la conexión en vivo del juego. Reintentando…
  outdated: Esta página está desactualizada. Recárgala para seguir.

land: Elige un punto del verde y toca Mover aquí.

move:
  title: Mover
  hint: Toca tu tanque y Mover. Estira hacia abajo para subir, como una honda.

strike:
  title: Disparar
  hint: Toca tu tanque y Disparar. Estira justo al lado opuesto del tanque rojo.

timing:
  title: Ritmo
  hint: Están lejos. Toca Disparar, estira al máximo y suelta en el verde.

cover:
  title: Obstáculos
  hint: El árbol frena tus disparos. Muévete más allá y dispara.
  clear: Ya nada estorba. Toca tu tanque y Disparar.

boats:
  title: Barcos
  board: Toca tu soldado y Embarcar.
  fetch: El barco está muy lejos para embarcar. Acércalo a tu soldado.
  cross: Toca el barco y Mover, y llévalo a la otra orilla.
  land: Toca el barco y Bajar soldado, y estira para pisar tierra.

first:
  title: Prueba a disparar
  hint: Toca tu tanque y Disparar. Estira al lado opuesto y suelta en el verde.

feedback:
  ownBase: Le diste a tu base. El trazo sale al revés de como estiras.
  theirBase: Le diste a su base. Esta vez, apunta a un tanque rojo.
  cover: El árbol lo frenó. Muévete hasta que no estorbe.
  outOfRange: Ningún tanque rojo está a tiro. Acércate y dispara.
  short: Buena puntería, pero quedó corto. Estira hasta el aro de puntos.
  wide: Se desvió. Estira justo al lado opuesto del tanque rojo.
  mistimed: >-
    {grade, select, early {Soltaste muy pronto, y eso quita alcance. Espera al verde.} other
    {Soltaste tarde, y eso quita alcance. Suelta en el verde.}}
  mistimedHit: >-
    {grade, select, early {Le diste, pero soltaste pronto. La próxima, en el verde.} other {Le
    diste, pero soltaste tarde. La próxima, en el verde.}}

passed: >-
  {grade, select, early {Funcionó, aunque soltaste pronto. El verde da todo el alcance.} late
  {Funcionó, aunque soltaste tarde. El verde da todo el alcance.} other {¡Muy bien!}}

lost:
  title: Esta vez no
  base: Derribaste tu propia base, y así se pierde la ronda.
  quiet: >-
    {turns, plural, one {Pasó # turno sin impactos, y así se acaba la ronda.} other {Pasaron #
    turnos sin impactos, y así se acaba la ronda.}}
  other: La ronda terminó antes que la lección.

finished:
  title: ¡Ya sabes jugar!
  goal: Dale a la base roja una vez por cada punto que tiene debajo, o destruye todo su ejército. ¡Ojo con tus unidades!
  missions: Abrir las misiones
  play: Contra el bot
