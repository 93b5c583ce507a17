open: Reaccionar
title: Envía un garabato

says:
  hello: ¡Hola!
  nice: ¡Bien!
  oops: ¡Uy!
  wow: ¡Guau!
  think: Mmm…
  thanks: Gracias

received: "{name} dice: {says}"
sent: "Dices: {says}"
mute: Ocultar
unmute: Mostrar
shown: Reacciones activadas
muted: Reacciones desactivadas
