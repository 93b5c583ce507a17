sums:
  title: Points
  earlier: Manches passées
  hits: >-
    {kind, select, soldier {{count, plural, one {# soldat} other {# soldats}}} tank {{count, plural,
    one {# char} other {# chars}}} jet {{count, plural, one {# avion} other {# avions}}} boat
    {{count, plural, one {# bateau} other {# bateaux}}} other {{count, plural, one {# tir sur la
    base} other {# tirs sur la base}}}} × {each, number}
  winning: "Victoire : {base, number} + {prize, number}"
  total: Total

nextBot:
  name: Le robot de la manche {round, number}
  aim: >-
    {gain, select, large {{bot} vise bien mieux.} fair {{bot} vise mieux.} slight {{bot} vise un peu
    mieux.} other {{bot} vise comme le précédent.}}
  seesMore: Il laisse passer moins d’occasions de tir.
  seesAll: Désormais, aucune occasion de tir ne lui échappe.
  steadier: Il lâche plus près du vert, donc ses traits portent plus souvent.
  triesMore: Il examine plus d’unités avant d’en bouger une.
  startsToStalk: Il a appris à se placer pour tirer au tour suivant.
  stalks: Il se place mieux pour tirer.
  startsToHide: Il a appris à éviter tes lignes de tir.
  hides: Il évite tes lignes de tir avec plus de soin.
  nothing: Il n’a rien appris d’autre.

bank: Inscrire
continue: Continuer
unranked: C’est un entraînement, hors classement.
unbanked: Inscris ton score au classement. Continuer est sans risque.
banked: Inscrit.
recorded: Enregistré.
leftOff: Cette campagne n’est pas au classement, qui est peut-être plein.
rank: N° {rank, number} au classement
name: Ton nom, pour le classement

retire:
  label: Finir la campagne
  question: Finir la campagne ?
  ranked: Tu finis sur une victoire, et ton score est enregistré.
  unranked: Tu finis sur une victoire.
  confirm: Oui, finir

trophy:
  champion: Triomphe !
  lastBot: Le dernier robot est battu.
  unbeaten: Sans défaite
  rounds: "{count, plural, one {# manche gagnée} other {# manches gagnées}}, aucune perdue."

board:
  title: Classement
  map: Carte
  allMaps: Toutes
  loading: Chargement du classement…
  empty: Personne n’a encore de campagne ici. Une campagne, c’est une suite de batailles contre le robot, jusqu’à ta première défaite.
  rank: Rang
  name: Nom
  round: Manche
  score: Score
  noName: Sans nom
  you: (toi)
  pages: Pages
  higher: Plus haut
  lower: Plus bas
  page: Page {page, number} sur {pages, number}
  start: Partir en campagne
