title: Paperballs
blurb: Pose tes boulettes de papier, puis aligne-les.
quickMatchBlurb: Tu joues sur le plateau habituel.
setUpLabel: Choisir un plateau
posterTitle: "Paperballs : {caption}"
yourMove: Ton coup

options:
  size: "{size, number} × {size, number}"
  line: ligne de {line, number}
  diagonals: >-
    {diagonals, select, none {sans diagonales} main {deux diagonales} other {toutes diagonales}}
  level: "{level, select, easy {facile} hard {difficile} other {moyen}}"
  secondStarts: >-
    {mode, select, bot {le robot commence} friend {ton ami commence} other {Rouge commence}}

setUp:
  summary: >-
    {size, plural, one {# boulette} other {# boulettes}} par camp, et il faut en aligner {line,
    number}.
  starterWins: En jouant parfaitement, le camp qui commence gagne.
  drawn: En jouant parfaitement, on fait match nul sur ce plateau.
  unsolved: Ici, le jeu parfait n’est pas connu.
  size: Points par côté
  diagonals: Diagonales permises
  noDiagonals: Aucune
  mainDiagonals: Les 2 grandes
  allDiagonals: Toutes
  line: Boulettes à aligner
  level: Niveau
  easy: Facile
  medium: Moyen
  hard: Difficile
  first: Qui commence
  you: Toi
  friend: Ton ami

board:
  label: Le plateau. Les flèches pour te déplacer, Entrée pour choisir.
  empty: "colonne {column, number}, rangée {row, number} : libre"
  target: "colonne {column, number}, rangée {row, number} : libre, tu peux y glisser"
  drawingTarget: "colonne {column, number}, rangée {row, number} : libre, y glisser fait match nul"
  ball: "colonne {column, number}, rangée {row, number} : boulette ({name})"
  waiting: "colonne {column, number}, rangée {row, number} : ta boulette, en attente d’envoi"
  pile: "{name} a {count, plural, one {# boulette} other {# boulettes}} à poser"

army: >-
  {count, plural, =0 {Tout est posé.} one {# boulette à poser.} other {# boulettes à poser.}}

prompt:
  place: Pose une boulette sur un point libre. Alignes-en {line, number}.
  slide: Glisse une boulette sur un trait. Alignes-en {line, number}.
  keys: "Flèches : bouger. Entrée : choisir. Échap : lâcher."
  waiting: On attend…
  watching: Tu regardes.

warning:
  slidesLeft: Match nul dans {count, plural, one {# coup} other {# coups}}.
  repeated: Position déjà vue. {times, plural, one {Une fois} other {# fois}}, et c’est match nul.
  drawingSlide: D’ici, un coup répète une position et fait match nul.

wrong:
  taken: Il y a déjà une boulette sur ce point.
  notYours: Choisis d’abord une de tes boulettes.
  notJoined: Une boulette suit un trait, jusqu’au point voisin.
  stillPlacing: Pose toutes tes boulettes avant d’en glisser une.

step:
  place: "{name} pose une boulette colonne {column, number}, rangée {row, number}."
  slide: >-
    {name} glisse de la colonne {fromColumn, number}, rangée {fromRow, number}, à la colonne
    {column, number}, rangée {row, number}.
  pass: "{name} ne peut pas bouger, et passe."

turn:
  place: Pose en colonne {column, number}, rangée {row, number}
  slide: Glisse en colonne {column, number}, rangée {row, number}
  several: Glisse {count, plural, one {une fois} other {# fois de suite}}

ending:
  line: La ligne est complète.
  repetition: >-
    La même position s’est présentée {times, plural, =3 {trois fois} one {une fois} other {# fois}}.
  length: Aucune ligne en {count, plural, one {# coup glissé} other {# coups glissés}}.

lesson:
  title: Fais une ligne
  place: On pose à tour de rôle. Touche le point vert pour bloquer Rouge.
  slide: Tout est posé ? Fais glisser une boulette blanche pour finir ta ligne.
  misplaced: Rouge gagnerait en haut. Touche le point vert.
  noLine: Pas de ligne. Fais glisser la boulette du milieu vers la droite.
  passed: Bravo ! Une ligne droite, et c’est gagné.

rules:
  goal:
    title: Le but
    line: >-
      Mets tes boulettes en ligne droite, sans trou. Il les faut toutes : {size, number} à la suite
      sur le plateau habituel de {size, number} × {size, number}.
    sizes: >-
      Un plateau a de {least, number} à {most, number} points de côté, et tu as autant de boulettes.
      On peut choisir une ligne plus courte, jusqu’à {shortest, number}. Le nombre à aligner est
      indiqué près du plateau.
  place:
    title: 1. Poser
    text: À tour de rôle, posez une boulette sur un point libre, jusqu’à la dernière.
  slide:
    title: 2. Glisser
    text: >-
      Puis, à tour de rôle, faites glisser une de vos boulettes le long d’un trait, jusqu’au point
      voisin. Il doit être libre : on ne saute pas, et on ne prend rien.
    diagonals: Un plateau a toutes ses diagonales, les deux grandes, ou aucune.
  lineUp:
    title: 3. Aligner
    text: La première ligne gagne aussitôt, même pendant la pose.
    slanting: >-
      Elle peut être horizontale, verticale ou en biais. Une ligne en biais gagne même là où aucun
      trait n’est dessiné.
  pass:
    title: Blocage
    text: >-
      Si tu peux glisser, tu dois le faire. Si toutes tes boulettes sont bloquées, comme celles de
      Rouge ici, tu passes, et l’autre rejoue.
  draws:
    title: Match nul
    repetition: >-
      Il y a match nul quand la même position, avec le même camp à jouer, se présente pour la
      {times, selectordinal, one {#re} other {#e}} fois.
    length: >-
      Il y a aussi match nul après {count, plural, one {# coup glissé} other {# coups glissés}}, en
      comptant ceux des deux camps, sauf si le dernier gagne. Passer ne compte pas.
    rematch: Tu peux abandonner à tout moment. À la revanche, c’est l’autre qui commence.
  controls:
    title: Commandes
    pointer: >-
      Touche un point pour y poser une boulette, ou fais-en glisser une depuis ton tas. Pour en
      déplacer une, fais-la glisser, ou touche-la puis touche un point vert.
    keys: >-
      Ou déplace-toi avec les flèches, choisis avec Entrée et lâche avec Échap. L remontre le
      dernier tour.

timeoutRule: Une fois le temps écoulé, un coup est joué à ta place.
