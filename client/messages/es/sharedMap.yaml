title: Un mapa compartido
fetching: Cargando el mapa…
picture: El mapa, con los dos ejércitos en su posición inicial
gone: Ese mapa no existe
askAgain: Pide a quien lo dibujó que lo comparta otra vez.
drawOwn: Dibuja tu propio mapa

play:
  bot: Contra el bot
  friend: Invitar a un amigo
  local: Dos en una pantalla
  solo: Resolverlo

remix: Retocar
saveFile: Descargar

summary:
  size: "{width, number} × {height, number} casillas"
  armies: "{blue, number} contra {red, number}"
  baseHits: una base cae con {hits, plural, one {un impacto} other {# impactos}}
  turnLimit: "{turns, plural, one {un turno} other {# turnos como máximo}}"
  still: un reto en solitario
  par: par {par, number}
