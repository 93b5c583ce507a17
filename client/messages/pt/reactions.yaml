open: Reagir
title: Mande um rabisco

says:
  hello: Olá!
  nice: Boa!
  oops: Ops!
  wow: Uau!
  think: Hum…
  thanks: Valeu!

received: "{name} diz: {says}"
sent: "Você diz: {says}"
mute: Ocultar
unmute: Mostrar
shown: Reações ligadas
muted: Reações desligadas
