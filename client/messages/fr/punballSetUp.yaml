mapLegend:
  battle: Champ de bataille
  skirmish: Feuille
inTurn:
  label: À tour de rôle
  help: "Une autre à chaque fois. La prochaine : {map}."
beaten: Robot {bot} battu
loadingMaps: Chargement des cartes…
ownMap:
  first: Ton fichier
  another: Autre fichier
  load: Ouvrir un fichier
  notAMap: >-
    Ce fichier n’est pas une carte. Une carte Punball est un petit fichier texte, qui finit en
    général par .json.
  picture: >-
    C’est une image, pas une carte. Une carte Punball est un petit fichier texte, qui finit en
    général par .json.
  tooLarge: >-
    Ce fichier est trop gros pour être une carte. Une carte fait au plus {kilobytes, number} Ko.
  unreadable: Impossible de lire ce fichier. Choisis-le à nouveau.
  faults: "{count, plural, one {Cette carte a # erreur :} other {Cette carte a # erreurs :}}"
  faultAt: "{fault} Sur la feuille : {place}."
  puzzle: "Cette carte est un casse-tête. Rouge ne bouge jamais : tu joues en solo."
  draw: Dessine la tienne

strengthHelp:
  rookie: Tremble, et laisse passer bien des tirs.
  regular: Plus sûr, mais encore un peu étourdi.
  veteran: Tire bien, et rate peu d’occasions.
  ace: Rate rarement, et te voit venir.

timing:
  legend: Timing
  classic: Classique
  relaxed: Souple
  off: Sans
timingHelp:
  classic: Lâche pendant le bref passage au vert.
  relaxed: Le vert dure trois fois plus longtemps.
  off: Chaque lâcher est parfait.

startRound: Manche de départ
ranked: Cette campagne compte pour le classement.
unranked: >-
  C’est un entraînement, hors classement. Une campagne classée part de la manche 1, sur l’une des
  dix cartes, en timing classique.

retrying: "{problem} Cette page continue d’essayer."
