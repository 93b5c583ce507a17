open: Reagieren
title: Kritzelei senden
says:
  hello: Hallo!
  nice: Stark!
  oops: Hoppla!
  wow: Wow!
  think: Hmm …
  thanks: Danke!
received: "{name} sagt: {says}"
sent: "Du sagst: {says}"
mute: Stumm
unmute: Zeigen
shown: Reaktionen sind an
muted: Reaktionen sind aus
