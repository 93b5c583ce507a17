retry: Reiniciar
showMe: Solución
retryHint: Empezar de nuevo (R)
restarted: De vuelta al principio.

meter:
  turn: Turno {number, number}
  turnOf: Turno {number, number} de {limit, number}
  par: Par {par, number}
  lastTurn: ¡Último turno!

task:
  title: El objetivo
  within: "{turns, plural, one {en # turno} other {en # turnos o menos}}"
  anyWin: con solo ganar

menu:
  watch: Invitar a mirar

result:
  turns: "{turns, plural, one {En # turno.} other {En # turnos.}}"
  par: "{turns, plural, one {En # turno} other {En # turnos}}, justo el par."
  overPar: "{turns, plural, one {En # turno} other {En # turnos}}, {over, number} sobre el par."
  underPar: "{turns, plural, one {En # turno} other {En # turnos}}: ¡mejor que el par!"
  outOfTurns: Se acabaron los turnos.

solution:
  title: "Solución: {name}"
  label: Solución.
  strike: Ahora, un disparo al {power, number}% de fuerza. El lápiz muestra cómo estirar.
  move: Ahora, un movimiento al {power, number}% de fuerza. El lápiz muestra cómo estirar.
  board: Ahora, todos a bordo.
  done: >-
    {turns, plural, one {Resuelto en # turno.} other {Resuelto en # turnos.}} Mirar no da estrellas,
    así que ahora te toca a ti.
  tryIt: Probar
  broken: No se pudo mostrar la solución hasta el final. Vuelve atrás y pídela de nuevo.

newcomer:
  title: ¿Primera vez en Punball?
  about: Se juega llevando un lápiz hacia atrás y soltándolo. Con un disparo de prueba verás cómo.
  learn: Lección rápida
  skip: Ya sé jugar

problem:
  opening: Abriendo la hoja…
  title: La hoja no se abre
