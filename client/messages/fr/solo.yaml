retry: Refaire
showMe: Solution
retryHint: Recommencer (R)
restarted: Retour au départ.

meter:
  turn: Tour {number, number}
  turnOf: Tour {number, number} sur {limit, number}
  par: Obj. {par, number}
  lastTurn: Dernier tour !

task:
  title: La consigne
  within: "{turns, plural, one {en # tour} other {en # tours au plus}}"
  anyWin: en gagnant

menu:
  watch: Inviter à regarder

result:
  turns: "{turns, plural, one {En # tour.} other {En # tours.}}"
  par: "{turns, plural, one {En # tour} other {En # tours}}, pile l’objectif."
  overPar: >-
    {turns, plural, one {En # tour} other {En # tours}}, {over, number} de plus que l’objectif.
  underPar: "{turns, plural, one {En # tour} other {En # tours}} : mieux que l’objectif !"
  outOfTurns: Tous les tours sont joués.

solution:
  title: "Solution : {name}"
  label: Solution.
  strike: Ensuite, un tir à {power, number} % de force. Le crayon montre l’élan.
  move: Ensuite, on bouge à {power, number} % de force. Le crayon montre l’élan.
  board: Ensuite, on embarque.
  done: >-
    {turns, plural, one {Réussi en # tour.} other {Réussi en # tours.}} Regarder ne donne pas
    d’étoiles, alors à toi !
  tryIt: Essayer
  broken: La solution n’a pas pu être jouée jusqu’au bout. Reviens en arrière, et redemande-la.

newcomer:
  title: Tu découvres Punball ?
  about: Pour jouer, on recule un crayon et on le lâche. Un petit tir, et tu auras compris.
  learn: Une petite leçon
  skip: Je sais jouer

problem:
  opening: On ouvre la feuille…
  title: La feuille ne s’ouvre pas
