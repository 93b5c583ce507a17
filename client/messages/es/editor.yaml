title: Editor de mapas
untitled: Mi mapa
tryIt: Probar
saveFile: Descargar
undo: Deshacer
redo: Rehacer
sheet: La hoja. Las flechas mueven el cursor, Espacio dibuja y el signo de interrogación muestra las teclas.

tool:
  water: Agua
  tree: Bosque
  rock: Rocas
  ridge: Sierra
  ruin: Muro
  bridge: Puente
  soldier: Soldado
  tank: Tanque
  jet: Avión
  boat: Barco
  move: Mover
  rubber: Borrar

mirror: Espejo

thickness:
  thin: Fino
  medium: Medio
  thick: Grueso
  change: "Grosor: {now}"

changeSide: "Bando: {now}"

group:
  ground: Terreno
  change: Cambios
  armies: Ejércitos
  settings: Lápiz

hint:
  water: Dibuja un río. Ciérralo y será un lago.
  tree: "Toca: un árbol. Traza un seto, o ciérralo y será un bosque."
  rock: Toca para poner una roca, o dibuja un montón.
  ridge: Dibuja una sierra. Ciérrala y será una montaña.
  ruin: "Dibuja un muro y se endereza. Toca: una torre."
  bridge: Toca el agua, o dibuja de orilla a orilla.
  unit: Toca para añadir. Arrastra unidades o bases para moverlas.
  boat: Toca el agua para añadir un barco.
  move: Arrastra unidades, bases, terreno o la propia hoja.
  rubber: Toca algo para borrarlo, o frota una parte.
  keys: "Flechas: mover. Espacio: dibujar. Enter: tocar. ?: teclas."
  stroking: Las flechas siguen, Espacio termina, Esc cancela.

piece:
  figure: >-
    {kind, select, soldier {soldado {side, select, 0 {azul} other {rojo}}} tank {tanque {side,
    select, 0 {azul} other {rojo}}} jet {avión {side, select, 0 {azul} other {rojo}}} boat {barco
    {side, select, 0 {azul} other {rojo}}} other {base {side, select, 0 {azul} other {roja}}}}
  terrain: "{kind, select, water {agua} tree {bosque} rock {rocas} ridge {sierra} ruin {muro} other {puente}}"

cursor:
  at: "{place}: {what}"
  openGround: campo abierto

did:
  drew: "Dibujaste: {what}."
  placed: Pusiste un {what} en {place}.
  moved: "Moviste: {what}. Ahora está en {place}."
  removed: "Borraste: {what}."
  rubbed: Borrado.
  mirrored: Ahora las dos mitades son iguales.
  undone: Deshecho.
  redone: Rehecho.
  nothing: No cambió nada.
  nothingHere: Aquí no hay nada que levantar.
  pickedUp: "Levantaste: {what}. Mueve con las flechas y suelta con Espacio."
  pencilDown: Lápiz apoyado. Las flechas dibujan y Espacio termina.
  cancelled: Cancelado.
  mirror: >-
    {on, select, true {Espejo activado: todo lo que hagas se repite en el otro bando.} other {Espejo
    desactivado.}}

note:
  armyFull: Un bando tiene como máximo {most, plural, one {# unidad} other {# unidades}}.
  sheetFull: No cabe más terreno en la hoja. Borra algo primero.
  baseStays: Una base se puede mover, pero no borrar.
  parDropped: El reto cambió, así que ya no tiene par.
  symmetrical: Las dos mitades ya son iguales.
  atRisk: Este navegador no conserva tu borrador. Descárgalo antes de salir.

check:
  title: Errores
  mendFirst: Antes de poder jugar
  checking: Revisando…
  sound: Sin errores. Listo para jugar.
  unchecked: "No se están buscando errores: el servidor no responde."
  faulty: "{first}{count, plural, offset:1 =1 {} one { Y un error más.} other { Y # errores más.}}"

fault:
  inWater: Hay un {what} en el agua.
  onLand: Hay un {what} en tierra firme.
  offSheet: Un {what} se sale de la hoja.
  overlaps: >-
    Hay un {what} {obstacle, select, tree {entre los árboles} rock {sobre las rocas} ridge {en una
    sierra} ruin {dentro de un muro} other {demasiado cerca de una base}}.
  crowded: Hay un {what} encima de otra unidad.
  basesOverlap: Las dos bases se superponen.
  noArmy: "{side, select, 0 {Azul} other {Rojo}} necesita un soldado, un tanque o un avión."
  onlyBoats: "{side, select, 0 {Azul} other {Rojo}} necesita un soldado, un tanque o un avión: los barcos no disparan."
  armyTooLarge: >-
    {side, select, 0 {Azul} other {Rojo}} tiene {count, plural, one {# unidad} other {# unidades}},
    y el máximo es {most, number}.
  tangled: Este contorno se cruza consigo mismo. Bórralo entero o en parte.
  tooMuchTerrain: Hay más terreno del que cabe en un mapa. Borra un poco.
  noName: Al mapa le falta un nombre.
  other: Aquí hay algo que no se permite en un mapa. Bórralo o deshazlo.

settings:
  title: Este mapa
  open: "{name}: nombre, tamaño y reglas"
  noName: Sin nombre
  name: Nombre
  width: Casillas de ancho
  height: Casillas de alto
  baseHits: Impactos para derribar una base
  turnLimit: Límite de turnos
  still: Reto en solitario
  stillHelp: Rojo se queda quieto y solo juega Azul.
  par: Par, en turnos
  none: No hay
  range: Escribe un número entero de {least, number} a {most, number}.

menu:
  title: Menú
  settings: Nombre, tamaño y reglas
  mirrorFrom: "{side, select, 0 {Reflejar la mitad azul en la roja} other {Reflejar la mitad roja en la azul}}"

open:
  title: Abrir un mapa
  blank: Hoja en blanco
  file: Cargar archivo
  fetching: Cargando…
  draftKept: Tus borradores quedan como están.
  shelf:
    drafts: Borradores
    skirmish: Escaramuzas
    battle: Batallas
    mission: Misiones
  noDrafts: Aquí se guarda todo lo que dibujes.
  openNow: Abierto ahora
  changed: "{when, date}"
  discard: Descartar
  discardSure: ¿De verdad?
  discarded: Descartado.
  tooManyDrafts: >-
    Este navegador guarda como máximo {most, plural, one {# borrador} other {# borradores}}.
    Descarta uno primero en «Abrir un mapa».
  failed: No se pudo abrir ese mapa
  toDraft: Ir a mi borrador
  mend: Abrirlo y arreglarlo
  mendHelp: El editor marca lo que puedes arreglar dibujando; lo demás lo corrige o lo quita.

share:
  title: Compartir
  making: Creando el enlace…
  snapshot: >-
    El enlace guarda el mapa tal como está ahora. Si lo cambias, compártelo otra vez para tener un
    enlace nuevo.

keys:
  title: Teclas
  list:
    arrows: { key: Flechas, does: "Mover el cursor una casilla, o un cuarto con Mayús" }
    space: { key: Espacio, does: "Apoyar el lápiz o levantar algo. Otra vez, para terminar" }
    enter: { key: Enter, does: "Tocar: añadir un árbol, una roca, un puente o una unidad" }
    escape: { key: Esc, does: Cancelar el trazo }
    delete: { key: Supr, does: Borrar lo que hay bajo el cursor }
    next: { key: "N, F", does: "Ir a la siguiente unidad o base, o al siguiente error" }
    ground: { key: "1 a 6", does: "Agua, bosque, rocas, sierra, muro, puente" }
    units: { key: "7 a 0", does: "Soldado, tanque, avión, barco" }
    change: { key: "V, E", does: "Mover, borrar" }
    settings: { key: "B, S, M", does: "Grosor, bando, espejo" }
    undo: { key: "Z, Y", does: "Deshacer, rehacer" }
    zoom: { key: "+, −, W", does: "Acercar, alejar, toda la hoja" }
    try: { key: T, does: Probar el mapa }
