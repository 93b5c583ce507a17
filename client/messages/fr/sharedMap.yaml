title: Une carte partagée
fetching: Chargement de la carte…
picture: La carte, avec les deux armées en position de départ
gone: Carte introuvable
askAgain: Demande à la personne qui l’a dessinée de la repartager.
drawOwn: Dessiner ta propre carte

play:
  bot: Défier le robot
  friend: Inviter un ami
  local: À deux, un écran
  solo: Résoudre
remix: Retoucher
saveFile: Enregistrer

summary:
  size: "{width, number} × {height, number} carreaux"
  armies: "{blue, number} contre {red, number}"
  baseHits: "{hits, plural, one {un tir abat} other {# tirs abattent}} une base"
  turnLimit: "{turns, plural, one {un seul tour} other {# tours au plus}}"
  still: casse-tête en solo
  par: objectif {par, number}
