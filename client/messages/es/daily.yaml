title: Hoja del día
todaysSheet: La hoja de hoy
firstTry: Cuenta el primer intento. Ritmo clásico.
practiceTry: Práctica.
overview: Racha y hojas anteriores
howEveryoneDid: Cómo les fue a todos

giveUp:
  label: Rendirse
  question: ¿Te rindes en tu primer intento?
  consequence: La hoja cuenta como no resuelta y tu racha se corta. Podrás seguir practicando en ella.
  confirm: Sí, me rindo

outcome:
  unplayed: Aún sin jugar. Cuenta el primer intento.
  begun: Tu primer intento está en marcha.
  won: ¡Resuelta!
  lost: No salió a la primera.
  lapsed: Tu primer intento quedó a medias, y el servidor ya no lo tiene.
  peeked: Viste antes la solución, así que esta hoja es de práctica.

play: Jugar
carryOn: Seguir
practise: Practicar
nextAtMidnight: A medianoche llega otra hoja.
notKept: "Este navegador no guarda tus resultados: solo duran mientras esta pestaña siga abierta."

share:
  button: Compartir resultado
  label: Tu resultado
  copied: Copiado. Pégalo en un chat.
  copyByHand: "Tu resultado está seleccionado: cópialo a mano."
  won: Punball {day} {stars} {turns, plural, one {# turno} other {# turnos}}, par {par, number}
  lost: Punball {day} ✗ par {par, number}
  withStreak: "{result} 🔥{streak, number}"

everyone:
  loading: Contando…
  nobody: Nadie la ha resuelto aún a la primera.
  onlyYou: Por ahora, solo tú la has resuelto a la primera.
  solvers: "{count, plural, one {# persona la resolvió} other {# personas la resolvieron}} a la primera."
  youAndOthers: La resolviste a la primera, igual que {count, plural, one {# persona más} other {# personas más}}.
  fewest: Nadie usó menos turnos.
  turns: Turnos
  players: Jugadores
  par: par
  you: tú

streak:
  title: Tu racha
  current: "{count, plural, one {hoja seguida} other {hojas seguidas}}"
  best: tu récord
  rule: Cada hoja resuelta a la primera suma una.
  gap: "La hoja del {day} sigue abierta: resuélvela para unir tu racha."
  week: Las últimas siete hojas
  sheet: "{day}: {outcome, select, won {resuelta} unplayed {sin jugar} begun {en marcha} other {sin resolver}}"

solution:
  title: Soluciones
  own: Solución de esta hoja
  yesterdays: Solución de ayer
  earlier: Solución del {day}
  ownSecret: La solución de esta hoja se abre {day} {hour, select, 1 {a la} other {a las}} {time}, cuando su día haya terminado en todo el mundo.
  yesterdaysSecret: La solución de ayer se abre {day} {hour, select, 1 {a la} other {a las}} {time}, cuando su día haya terminado en todo el mundo.
  secretTitle: Aún es secreta
  peekTitle: ¿Lo intentas antes?
  peekWhy: No has terminado tu primer intento en esta hoja. Si ves la solución, ya solo será de práctica.
  playFirst: Jugar primero
  peek: Verla igualmente

problem:
  malformedTitle: Eso no es una fecha
  malformed: El enlace de una hoja del día termina en una fecha, como {example}. Puede que le falte una parte.
  noSheet: No hay hoja de ese día
  future: La hoja del {day} aún no ha salido.
  past: La hoja del {day} ya no está. Cada una dura más o menos un mes.
  clockTitle: Revisa tu reloj
  clock: Este dispositivo dice que es {deviceDay}, pero el servidor dice que es {day}. Puedes jugar de todos modos.
