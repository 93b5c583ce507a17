card:
  blurb: "La guerre au crayon : vise, guette le vert, lâche."
  quickMatchBlurb: Tu joues une escarmouche, 4 minutes environ.
  chooseMap: Choisir une carte
  draw: Dessiner
  leaderboard: Classement
  practice: Entraînement
  learn: Tu débutes ? Apprends en 1 min

summary:
  skirmish: "Escarmouche : {map}"
  always: "Escarmouche : toujours {map}"
  relaxed: timing souple
  off: sans timing
  unranked: non classé

length:
  legend: Durée
  skirmish: "Escarmouche,\nenv. 4 minutes"
  battle: "Bataille,\nenv. 20 minutes"
  on: "{length}, sur la carte « {map} »."
  limited: >-
    Sur une carte faite maison, avec au plus {turns, plural, one {# tour} other {# tours}} par camp.
  unlimited: Sur une carte faite maison.

strength:
  legend: Niveau du robot
  rookie: Novice
  regular: Confirmé
  veteran: Vétéran
  ace: As

bests:
  title: Tes records à Punball
  run: >-
    Meilleure campagne : {score, plural, one {# point} other {# points}}, manche {round, number}
  skirmish: Robot {bot} battu en {turns, plural, one {# tour} other {# tours}} sur « {map} »
  sheets: "Feuilles d’escarmouche gagnées : {won, number} sur {all, number}"

battlefields:
  twobridges: Deux Ponts
  steppingstones: Pierres de gué
  oldtown: Vieille Ville
  eaglepass: Col de l’Aigle
  wildwood: Bois sauvage
  longlake: Lac Long
  stonecircle: Cercle de pierres
  castlemoat: Les Douves
  hedgerows: Bocage
  smugglersneck: Isthme des Pirates

mapKind:
  own: Carte maison
  shared: Carte partagée
  daily: Feuille du jour
  mission: Mission

caption:
  round: Manche {round, number}
  practiceRound: Entraînement, manche {round, number}
  turnsLeft: "{turns, plural, one {Dernier tour} other {Encore # tours}}"
  turnsLeftOn: "{turns} · {map}"
  against: "{map}, niveau {bot}"

limit:
  goal: Détruis sa base, ou garde plus de points.
  countdown: "{turns, plural, one {Dernier tour !} other {Plus que # tours !}}"
  left: "{who, select, you {Tu mènes} blue {Bleu mène} other {Rouge mène}}, avec plus de forces."
  pressure: >-
    {who, select, you {Tu mènes} blue {Bleu mène} other {Rouge mène}}, pour avoir plus avancé.
  level: Pour l’instant, c’est match nul.

afterSkirmish:
  rout: Quelle raclée !
  won: Tu as battu le robot {bot} en {turns, plural, one {# tour} other {# tours}}.
  best: Ton record sur cette feuille !
  suggest: On passe au niveau {bot} ?
  stepUp: Niveau {bot}
  another: Autre feuille
  inviteToAnother: Autre feuille, nouveau lien

end:
  base: "{loser} a perdu sa base."
  army: "{loser} n’a plus de quoi tirer."
  outOfTurns: Tous les tours sont joués.
  length:
    left: Tous les tours sont joués, et il restait moins de forces à {loser}.
    pressure: >-
      Tous les tours sont joués, à forces égales, mais {loser} a moins avancé vers la base adverse.
    level: Tous les tours sont joués, à forces égales, et aucun camp n’a plus avancé que l’autre.
  quiet: >-
    Rien n’a été touché pendant {turns, plural, one {# tour} other {# tours}} par camp : on a compté
    les forces restantes.

action:
  stroke: Ton trait
  land: Ton déplacement
  board: Ton embarquement
  bank: Ton score
  continue: La manche suivante
  retire: La fin de ta campagne

step:
  actor: >-
    {kind, select, soldier {Le soldat} tank {Le char} jet {L’avion} other {Le bateau}} {id} ({name})
  victim: "{kind, select, soldier {le soldat} tank {le char} other {l’avion}} {id} ({name})"
  place: "{x} vers la droite, {y} vers le bas"
  destroys: >-
    {actor} tire {grade, select, early {trop tôt} late {trop tard} other {pile à temps}}, et détruit
    {victim}.
  hitsBase: >-
    {actor} tire {grade, select, early {trop tôt} late {trop tard} other {pile à temps}}, et touche
    la base ({name}), qui en est à {hits, number} sur {most, number}.
  stopped: >-
    {actor} tire {grade, select, early {trop tôt} late {trop tard} other {pile à temps}}, et {what,
    select, boat {un bateau} other {un obstacle}} arrête le tir.
  misses: >-
    {actor} tire {grade, select, early {trop tôt} late {trop tard} other {pile à temps}}, et rate.
  streak: >-
    {actor} lance son tracé {grade, select, early {trop tôt} late {trop tard} other {pile à temps}}.
  boards: "{actor} embarque sur le bateau {boat}."
  moves: "{actor} avance de {far, plural, one {# carreau} other {# carreaux}}. Position : {place}."
  stays: "{actor} reste sur place."

turn:
  destroys: >-
    {kind, select, soldier {Soldat} tank {Char} other {Avion}} : détruit {own, select, true
    {{victim, select, soldier {un soldat ami} tank {un char ami} other {un avion ami}}} other
    {{victim, select, soldier {un soldat} tank {un char} other {un avion}}}}
  hitsBase: >-
    {kind, select, soldier {Soldat} tank {Char} other {Avion}} : touche {own, select, true {sa
    propre base} other {la base}}
  stopped: >-
    {kind, select, soldier {Soldat} tank {Char} other {Avion}} : touche {what, select, boat {un
    bateau} other {un obstacle}}
  misses: "{kind, select, soldier {Soldat} tank {Char} other {Avion}} : rate son tir"
  streak: "{kind, select, soldier {Soldat} tank {Char} jet {Avion} other {Bateau}} : s’élance"
  boards: "{kind, select, soldier {Soldat} other {Char}} : embarque"
  moves: >-
    {kind, select, soldier {Soldat} tank {Char} jet {Avion} other {Bateau}} : fait {far, plural, one
    {# carreau} other {# carreaux}}
  stays: "{kind, select, soldier {Soldat} tank {Char} jet {Avion} other {Bateau}} : reste sur place"

picture:
  title: "Punball : {map}"
  titleInRun: "Punball : {map}, manche {round, number}"

sheet: "La feuille : {map}. Les flèches choisissent une unité, U en donne la liste."
unit: "{kind, select, soldier {soldat} tank {char} jet {avion} other {bateau}} {id}"

verb:
  move: Bouger
  strike: Tirer
  board: Embarquer
  land: "{kind, select, soldier {Soldat à terre} other {Char à terre}}"

tool:
  again: Même unité
  againInShort: Encore
  units: Unités
  wholeSheet: Vue entière
  zoomIn: Zoomer
  zoomOut: Dézoomer
  mute: Couper le son

prompt:
  skip: Touche la feuille pour passer.
  skipByKey: Échap pour passer.
  waiting: L’adversaire joue.
  watching: Tu regardes.
  pick: Touche une de tes unités.
  pickByKey: "Choisis une unité : flèches ou U."
  pickAgainByKey: "Choisis une unité : flèches ou U. La même : A."
  choose: >-
    {kind, select, soldier {Que fait ton soldat ?} tank {Que fait ton char ?} jet {Que fait ton
    avion ?} other {Que fait ton bateau ?}}
  moveKey: "M : bouger."
  strikeKey: "S : tirer."
  boardKey: "B : embarquer."
  pull: >-
    {verb, select, move {Bouger} other {Tirer}} : appuie où tu veux, glisse à l’opposé de la cible,
    {timed, select, true {lâche sur le vert} other {lâche}}.
  pullByKey: >-
    Flèches : {degrees, number}°. + et − : {power, number} %. Maintiens Espace, {timed, select, true
    {lâche sur le vert} other {lâche}}.

hint:
  boatTooFar: >-
    Le bateau est à {far, plural, one {# carreau} other {# carreaux}}. On embarque à {reach, number}
    au plus.
  boatFull: Le bateau est plein.
  boatBlocked: Un obstacle ou une base barre l’accès au bateau.
  shoreNear: Vise la terre dans le cercle jaune.
  shoreTooFar: >-
    Pas de rive à {reach, plural, one {# carreau} other {# carreaux}} ou moins. Approche-toi.

note:
  noTurnSpent: C’est encore à toi. Appuie, glisse à l’opposé de la cible, puis lâche.
  otherSides: Ça, c’est à l’autre camp. Touche une de tes unités.

pull:
  pullBack: Recule
  power: Force {power, number} %
  bearing: Cap {degrees, number}, force {power, number} %
  grade: "{grade, select, early {Trop tôt} late {Trop tard} other {Parfait !}}"
  points: "+{points, number}"
  oops: Oups !

landing:
  slider: Distance
  value: "{far} sur {whole} carreaux"
  commit: Aller ici
  advice: Touche le vert, ou glisse.
  adviceByKey: Flèches, puis Entrée.
  nowhere: Aucun arrêt possible par là.
  shoreNear: La rive est à portée.
  shoreTooFar: Trop loin pour débarquer.

roster:
  title: "Unités : {name}"
  ashore: "{unit}, {place}."
  aboard: "{unit}, à bord : {boat}, {place}."
  enemy: >-
    {kind, select, soldier {Soldat ennemi} tank {Char ennemi} jet {Avion ennemi} other {Base
    ennemie}} : {degrees}°, distance {far}.

army:
  pointsLeft: reste {points}
  left: >-
    {kind, select, soldier {Soldats} tank {Chars} jet {Avions} other {Bateaux}} : {left, number} sur
    {all, number}
  base: >-
    {left, plural, =0 {La base est tombée} one {Encore un tir, et la base tombe} other {Encore #
    tirs, et la base tombe}}
