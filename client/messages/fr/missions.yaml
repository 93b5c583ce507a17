title: Missions
loading: On ouvre le cahier…
total: "{all, plural, one {Étoile} other {Étoiles}} : {earned, number} sur {all, number}"
next: "{begun, select, true {À suivre} other {Commence ici}}"
play: Jouer
allDone: Trois étoiles à toutes les missions. Il y a aussi un nouveau casse-tête chaque jour.
todaysSheet: Feuille du jour
chapter: "{number, number}. {title}"
numbered: "{number, number}. {name}"
par: Objectif {par, number}
best: Record {turns, number}, obj. {par, number}
notKept: >-
  Ce navigateur ne garde pas tes étoiles : elles disparaîtront à la fermeture de l’onglet.

nextMission: Mission suivante
backToBook: Retour au cahier

unknown:
  title: Mission introuvable
  why: Aucune mission du cahier ne porte ce nom. Il manque peut-être une lettre au lien.
  book: Ouvrir le cahier
