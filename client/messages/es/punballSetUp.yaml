mapLegend:
  battle: Campo de batalla
  skirmish: Hoja

inTurn:
  label: Una tras otra
  help: "Una distinta cada vez. La siguiente: {map}."

beaten: "{bot} vencido"
loadingMaps: Cargando los mapas…

ownMap:
  first: Tu archivo
  another: Otro archivo
  load: Cargar un archivo de mapa
  notAMap: Ese archivo no es un mapa. Un mapa de Punball es un pequeño archivo de texto, que suele terminar en .json.
  picture: >-
    Eso es una imagen, no un mapa. Un mapa de Punball es un pequeño archivo de texto, que suele
    terminar en .json.
  tooLarge: Ese archivo es demasiado grande para ser un mapa. Un mapa ocupa como máximo {kilobytes, number} KB.
  unreadable: No se pudo leer ese archivo. Elígelo de nuevo.
  faults: "{count, plural, one {Ese mapa tiene # error:} other {Ese mapa tiene # errores:}}"
  faultAt: "{fault} En la hoja: {place}."
  puzzle: Este mapa es un reto. Rojo nunca se mueve, así que juegas a solas.
  draw: Dibuja el tuyo

strengthHelp:
  rookie: Le tiembla el pulso, y se le escapan muchos tiros.
  regular: Más firme, pero aún algo descuidado.
  veteran: Dispara bien, y pierde pocas ocasiones.
  ace: Casi nunca falla, y te ve venir.

timing:
  legend: Ritmo
  classic: Clásico
  relaxed: Relajado
  off: Sin ritmo

timingHelp:
  classic: Suelta en una franja verde corta.
  relaxed: La franja verde dura el triple.
  off: Sueltes cuando sueltes, sale perfecto.

startRound: Empezar en la ronda
ranked: Esta campaña cuenta para el ranking.
unranked: >-
  Esto es práctica, sin ranking. Una campaña puntuable empieza en la ronda 1, en uno de los diez
  mapas y con ritmo clásico.
retrying: "{problem} Esta página sigue intentándolo."
