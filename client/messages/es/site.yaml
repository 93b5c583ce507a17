description: >-
  La guerra a lápiz de la última hoja del cuaderno. Juega con un amigo o contra el bot, en vivo y en
  tu navegador.
invitation: La guerra a lápiz de la última hoja del cuaderno. Ven a jugar, o mírala en vivo.
picture: Un ejército azul y otro rojo, a lápiz sobre papel cuadriculado
noScript: Punball necesita JavaScript para dibujar sus hojas.
tooOld: Este navegador es demasiado antiguo
tooOldAdvice: >-
  Punball necesita Chrome 111, Firefox 115, Safari 16.4 o algo más reciente. Actualiza este
  navegador, o abre el mismo enlace en otro.
noSuchPage: Esa página no existe
noSuchPageAdvice: "Revisa el enlace: puede que le falte una letra."
broken: Se partió el lápiz
brokenAdvice: Algo salió mal en esta página. Tus partidas están a salvo, y al recargar debería arreglarse.
notLoaded: No se pudo cargar esta parte del juego. Revisa tu conexión y recarga. No se ha perdido nada.
startNewGame: Empezar otra partida
