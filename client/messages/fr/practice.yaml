howToPlay: Comment jouer à {game}
skip: Passer
startAgain: Recommencer cette leçon
title: Entraînement
heading: "{number, number} sur {count, number} : {title}"

server:
  retrying: Le serveur est injoignable. On réessaie…
  blocked: Ce réseau bloque la connexion en direct du jeu. On réessaie…
  outdated: Cette page n’est plus à jour. Recharge-la pour continuer.

land: Arrête-toi où tu veux sur le vert, puis touche « Aller ici ».
move:
  title: Bouger
  hint: Touche ton char, puis Bouger. Glisse vers le bas pour monter.
strike:
  title: Tirer
  hint: Touche ton char, puis Tirer. Glisse à l’opposé du char rouge.
timing:
  title: Timing
  hint: Ils sont loin. Touche Tirer, glisse à fond et lâche sur le vert.
cover:
  title: Obstacles
  hint: L’arbre arrête tes tirs. Dépasse-le, puis tire.
  clear: La voie est libre. Touche ton char, puis Tirer.
boats:
  title: Bateaux
  board: Touche ton soldat, puis Embarquer.
  fetch: Le bateau est trop loin. Ramène-le près de ton soldat.
  cross: Touche le bateau, puis Bouger, et gagne l’autre rive.
  land: Touche le bateau, puis « Soldat à terre », et glisse pour débarquer.
first:
  title: Essaie un tir
  hint: Touche ton char, puis Tirer. Glisse à l’opposé de Rouge, lâche au vert.

feedback:
  ownBase: Tu as touché ta propre base. Le trait part à l’opposé de ton geste.
  theirBase: Tu as touché leur base. Cette fois, vise un char rouge.
  cover: L’arbre a arrêté ton tir. Bouge jusqu’à ce qu’il ne gêne plus.
  outOfRange: Aucun char rouge à portée. Approche-toi, puis tire.
  short: Bien visé, mais trop court. Glisse jusqu’au cercle en pointillés.
  wide: À côté. Glisse bien à l’opposé du char rouge.
  mistimed: >-
    {grade, select, early {Lâché trop tôt : tu perds de la portée. Attends le vert.} other {Lâché
    trop tard : tu perds de la portée. Lâche sur le vert.}}
  mistimedHit: >-
    {grade, select, early {Touché, mais tu as lâché trop tôt. Au prochain tir, lâche sur le vert.}
    other {Touché, mais tu as lâché trop tard. Au prochain tir, lâche sur le vert.}}

passed: >-
  {grade, select, early {Réussi, mais lâché trop tôt. Le vert donne toute la portée.} late {Réussi,
  mais lâché trop tard. Le vert donne toute la portée.} other {Bravo !}}

lost:
  title: Pas cette fois
  base: Tu as abattu ta propre base, et cela fait perdre la manche.
  quiet: >-
    {turns, plural, one {Rien n’a été touché pendant # tour, et cela met fin à la manche.} other
    {Rien n’a été touché pendant # tours, et cela met fin à la manche.}}
  other: La manche s’est terminée avant la fin de la leçon.

finished:
  title: À toi de jouer
  goal: Touche la base rouge une fois par point dessiné dessous, ou détruis toute son armée. Attention à tes unités !
  missions: Ouvrir le cahier de missions
  play: Défier le robot
