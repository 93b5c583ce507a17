open: Réagir
title: Envoyer un dessin
says:
  hello: Salut !
  nice: Joli !
  oops: Oups !
  wow: Waouh !
  think: Hmm…
  thanks: Merci !
received: "{name} dit : {says}"
sent: "Tu dis : {says}"
mute: Masquer
unmute: Montrer
shown: Réactions affichées
muted: Réactions masquées
