description: >-
  La guerre au crayon des dernières pages du cahier. Joue contre un ami ou le robot, en direct dans
  ton navigateur.
invitation: >-
  La guerre au crayon des dernières pages du cahier. Viens jouer, ou regarder en direct.
picture: Des armées au crayon bleu et rouge sur du papier à carreaux

noScript: Punball a besoin de JavaScript pour dessiner ses feuilles.
tooOld: Ce navigateur est trop ancien
tooOldAdvice: >-
  Punball demande Chrome 111, Firefox 115, Safari 16.4 ou plus récent. Mets ce navigateur à jour, ou
  ouvre le même lien dans un autre.

noSuchPage: Page introuvable
noSuchPageAdvice: "Vérifie le lien : il lui manque peut-être une lettre."
broken: La mine a cassé
brokenAdvice: >-
  Quelque chose s’est mal passé sur cette page. Tes parties sont à l’abri, et recharger devrait tout
  arranger.
notLoaded: >-
  Ce morceau du jeu n’a pas pu être chargé. Vérifie ta connexion, puis recharge. Rien n’est perdu.
startNewGame: Nouvelle partie
