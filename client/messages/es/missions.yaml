title: Misiones
loading: Abriendo el cuaderno…
total: "{earned, number} de {all, plural, one {# estrella} other {# estrellas}}"
next: "{begun, select, true {La siguiente} other {Empieza aquí}}"
play: Jugar
allDone: Resolviste todas las misiones con tres estrellas. Además, hay un reto nuevo cada día.
todaysSheet: La hoja de hoy
chapter: "{number, number}. {title}"
numbered: "{number, number}. {name}"
par: Par {par, number}
best: Récord {turns, number}, par {par, number}
notKept: "Este navegador no guarda tus estrellas: solo duran mientras esta pestaña siga abierta."
nextMission: Siguiente misión
backToBook: Volver al cuaderno

unknown:
  title: Esa misión no existe
  why: No hay ninguna misión con ese nombre en el cuaderno. Puede que al enlace le falte una letra.
  book: Abrir el cuaderno
