title: Feuille du jour
todaysSheet: Feuille du jour
firstTry: Le 1er essai compte. Timing classique.
practiceTry: Entraînement.
overview: Série et feuilles passées
howEveryoneDid: Résultats de tous

giveUp:
  label: Renoncer
  question: Renoncer à ton premier essai ?
  consequence: >-
    La feuille comptera comme non résolue, et ta série s’arrêtera. Tu pourras encore t’y entraîner.
  confirm: Oui, renoncer

outcome:
  unplayed: Pas encore jouée. Ton premier essai compte.
  begun: Ton premier essai est en cours.
  won: Résolue !
  lost: Pas résolue du premier coup.
  lapsed: Ton premier essai est resté inachevé, et le serveur ne l’a plus.
  peeked: "Tu as d’abord vu la solution : cette feuille sert donc d’entraînement."

play: Jouer
carryOn: Reprendre
practise: S’entraîner
nextAtMidnight: Nouvelle feuille à minuit.
notKept: >-
  Ce navigateur ne garde pas tes résultats : ils disparaîtront à la fermeture de l’onglet.

share:
  button: Partager ton résultat
  label: Ton résultat
  copied: Copié. Colle-le dans une discussion.
  copyByHand: "Ton résultat est sélectionné : copie-le toi-même."
  won: Punball {day} {stars} {turns, plural, one {# tour} other {# tours}}, objectif {par, number}
  lost: Punball {day} ✗ objectif {par, number}
  withStreak: "{result} 🔥{streak, number}"

everyone:
  loading: On compte…
  nobody: Personne ne l’a encore résolue du premier coup.
  onlyYou: Pour l’instant, il n’y a que toi à l’avoir résolue du premier coup.
  solvers: >-
    {count, plural, one {# personne l’a résolue} other {# personnes l’ont résolue}} du premier coup.
  youAndOthers: >-
    Toi et {count, plural, one {# autre personne} other {# autres personnes}} l’avez résolue du
    premier coup.
  fewest: Personne n’a mis moins de tours.
  turns: Tours
  players: Joueurs
  par: obj.
  you: toi

streak:
  title: Ta série
  current: "{count, plural, one {feuille d’affilée} other {feuilles d’affilée}}"
  best: pour ton record
  rule: Chaque feuille résolue du premier coup allonge ta série.
  gap: "La feuille de {day} est encore ouverte : résous-la pour recoller ta série."
  week: Les sept dernières feuilles
  sheet: >-
    {day} : {outcome, select, won {résolue} unplayed {pas jouée} begun {en cours} other {non
    résolue}}

solution:
  title: Solutions
  own: Solution de cette feuille
  yesterdays: Solution d’hier
  earlier: Solution de {day}
  ownSecret: >-
    La solution de cette feuille sera dévoilée {day} à {time}, quand sa journée sera finie dans le
    monde entier.
  yesterdaysSecret: >-
    La solution d’hier sera dévoilée {day} à {time}, quand sa journée sera finie dans le monde
    entier.
  secretTitle: Encore un secret
  peekTitle: Tu essaies d’abord ?
  peekWhy: >-
    Tu n’as pas fini de premier essai sur cette feuille. Une fois la solution vue, ce ne sera plus
    qu’un entraînement.
  playFirst: Jouer d’abord
  peek: Voir quand même

problem:
  malformedTitle: Ce n’est pas une date
  malformed: >-
    Le lien d’une feuille du jour finit par une date, comme {example}. Il en manque peut-être un
    bout.
  noSheet: Pas de feuille ce jour-là
  future: La feuille du {day} n’est pas encore sortie.
  past: La feuille du {day} n’est plus là. Chacune reste environ un mois.
  clockTitle: Vérifie ton horloge
  clock: >-
    Pour cet appareil, nous sommes le {deviceDay}, mais pour le serveur, le {day}. Tu peux jouer
    quand même.
