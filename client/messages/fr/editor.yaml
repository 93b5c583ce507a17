title: Éditeur de cartes
untitled: Ma carte
tryIt: Essayer
saveFile: Enregistrer
undo: Annuler
redo: Rétablir
sheet: >-
  La feuille. Les flèches déplacent le curseur, Espace dessine, et le point d’interrogation liste
  les touches.

tool:
  water: Eau
  tree: Bois
  rock: Rochers
  ridge: Crête
  ruin: Mur
  bridge: Pont
  soldier: Soldat
  tank: Char
  jet: Avion
  boat: Bateau
  move: Bouger
  rubber: Gomme
mirror: Miroir
thickness:
  thin: Fin
  medium: Moyen
  thick: Épais
  change: "Trait : {now}"
changeSide: "Camp : {now}"
group:
  ground: Terrain
  change: Retouches
  armies: Armées
  settings: Crayon

hint:
  water: Trace une rivière. Ferme la boucle pour un lac.
  tree: "Touche pour un arbre. Un trait : une haie. Une boucle : un bois."
  rock: Touche pour un rocher, ou dessines-en un tas.
  ridge: Trace une crête. Ferme la boucle pour une montagne.
  ruin: Trace un mur, il se redresse. Touche pour une tour.
  bridge: Touche l’eau, ou trace d’une rive à l’autre.
  unit: Touche pour en ajouter. Fais glisser une unité ou une base.
  boat: Touche l’eau pour ajouter un bateau.
  move: Fais glisser une unité, une base, du terrain ou la feuille.
  rubber: Touche une chose pour l’effacer, ou gommes-en un bout.
  keys: "Flèches : bouger. Espace : tracer. Entrée : poser. Aide : ?"
  stroking: "Flèches : continuer. Espace : finir. Échap : annuler."

piece:
  figure: >-
    {kind, select, soldier {soldat {side, select, 0 {bleu} other {rouge}}} tank {char {side, select,
    0 {bleu} other {rouge}}} jet {avion {side, select, 0 {bleu} other {rouge}}} boat {bateau {side,
    select, 0 {bleu} other {rouge}}} other {base {side, select, 0 {bleue} other {rouge}}}}
  terrain: >-
    {kind, select, water {eau} tree {bois} rock {rochers} ridge {crête} ruin {mur} other {pont}}

cursor:
  at: "{place} : {what}"
  openGround: terrain libre

did:
  drew: "Tu as dessiné : {what}."
  placed: Tu as posé un {what}, à {place}.
  moved: "Tu as déplacé : {what}, à {place}."
  removed: "Tu as effacé : {what}."
  rubbed: C’est gommé.
  mirrored: Les deux moitiés sont maintenant pareilles.
  undone: Annulé.
  redone: Rétabli.
  nothing: Rien n’a changé.
  nothingHere: Il n’y a rien à prendre ici.
  pickedUp: "Tu as pris : {what}. Les flèches pour déplacer, Espace pour poser."
  pencilDown: Crayon sur la feuille. Les flèches dessinent, Espace termine.
  cancelled: Annulé.
  mirror: >-
    {on, select, true {Miroir activé : tout ce que tu fais vaut aussi pour l’autre camp.} other
    {Miroir désactivé.}}

note:
  armyFull: Un camp a au plus {most, plural, one {# unité} other {# unités}}.
  sheetFull: Plus de place pour du terrain sur la feuille. Effaces-en d’abord.
  baseStays: Une base se déplace, mais ne s’efface pas.
  parDropped: "Le casse-tête a changé : il n’a plus d’objectif."
  symmetrical: Les deux moitiés sont déjà pareilles.
  atRisk: Ce navigateur ne gardera pas ton brouillon. Enregistre-le avant de partir.

check:
  title: Erreurs
  mendFirst: Avant de pouvoir jouer
  checking: Vérification…
  sound: Zéro faute. On peut jouer.
  unchecked: "Les erreurs ne sont pas vérifiées : le serveur ne répond pas."
  faulty: >-
    {first}{count, plural, offset:1 =1 {} one { Et une autre erreur.} other { Et # autres erreurs.}}

fault:
  inWater: Un {what} est dans l’eau.
  onLand: Un {what} est sur la terre ferme.
  offSheet: Un {what} dépasse de la feuille.
  overlaps: >-
    Un {what} est {obstacle, select, tree {dans les arbres} rock {sur les rochers} ridge {sur une
    crête} ruin {dans un mur} other {trop près d’une base}}.
  crowded: Un {what} est sur une autre unité.
  basesOverlap: Les deux bases se chevauchent.
  noArmy: Il faut à {side, select, 0 {Bleu} other {Rouge}} un soldat, un char ou un avion.
  onlyBoats: >-
    Il faut à {side, select, 0 {Bleu} other {Rouge}} un soldat, un char ou un avion : les bateaux ne
    tirent pas.
  armyTooLarge: >-
    {side, select, 0 {Bleu} other {Rouge}} a {count, plural, one {# unité} other {# unités}}, pour
    un maximum de {most, number}.
  tangled: Ce contour se croise. Efface-le, ou gommes-en un bout.
  tooMuchTerrain: Il y a trop de terrain pour une carte. Effaces-en un peu.
  noName: Il faut un nom à la carte.
  other: Quelque chose ici est interdit sur une carte. Efface-le, ou annule.

settings:
  title: Cette carte
  open: "{name} : nom, taille et règles"
  noName: Sans nom
  name: Nom
  width: Carreaux en largeur
  height: Carreaux en hauteur
  baseHits: Tirs pour abattre une base
  turnLimit: Limite de tours
  still: Casse-tête en solo
  stillHelp: Rouge ne bouge pas, seul Bleu joue.
  par: Objectif, en tours
  none: Sans
  range: Tape un nombre entier de {least, number} à {most, number}.

menu:
  title: Menu
  settings: Nom, taille et règles
  mirrorFrom: >-
    {side, select, 0 {Refléter le côté bleu chez Rouge} other {Refléter le côté rouge chez Bleu}}

open:
  title: Ouvrir une carte
  blank: Page blanche
  file: Ouvrir un fichier
  fetching: Chargement…
  draftKept: Tes brouillons restent tels quels.
  shelf:
    drafts: Brouillons
    skirmish: Escarmouches
    battle: Batailles
    mission: Missions
  noDrafts: Tout ce que tu dessines est gardé ici.
  openNow: En cours
  changed: "{when, date}"
  discard: Jeter
  discardSure: Vraiment ?
  discarded: Brouillon jeté.
  tooManyDrafts: >-
    Ce navigateur garde au plus {most, plural, one {# brouillon} other {# brouillons}}. Jettes-en
    d’abord un dans « Ouvrir une carte ».
  failed: Cette carte ne s’est pas ouverte
  toDraft: Voir mon brouillon
  mend: L’ouvrir et la corriger
  mendHelp: >-
    L’éditeur signale ce que tu peux corriger en dessinant, et rectifie ou retire le reste.

share:
  title: Partager
  making: Création du lien…
  snapshot: >-
    Le lien garde la carte telle qu’elle est. Si tu la modifies, repartage-la pour avoir un nouveau
    lien.

keys:
  title: Touches
  list:
    arrows:
      key: Flèches
      does: Déplacer le curseur d’un carreau, ou d’un quart avec Maj
    space:
      key: Espace
      does: Commencer un trait ou prendre une chose. Rappuyer pour finir
    enter:
      key: Entrée
      does: Ajouter un arbre, un rocher, un pont ou une unité
    escape:
      key: Échap
      does: Annuler le trait
    delete:
      key: Suppr
      does: Effacer ce qui est sous le curseur
    next:
      key: N, F
      does: Aller à l’unité ou à la base suivante, ou à l’erreur suivante
    ground:
      key: 1 à 6
      does: Eau, bois, rochers, crête, mur, pont
    units:
      key: 7 à 0
      does: Soldat, char, avion, bateau
    change:
      key: V, E
      does: Bouger, gommer
    settings:
      key: B, S, M
      does: Trait, camp, miroir
    undo:
      key: Z, Y
      does: Annuler, rétablir
    zoom:
      key: "+, −, W"
      does: Zoomer, dézoomer, vue entière
    try:
      key: T
      does: Essayer la carte
