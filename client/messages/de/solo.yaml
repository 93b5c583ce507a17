retry: Von vorn
showMe: Lösung
retryHint: Von vorn anfangen (R)
restarted: Zurück am Anfang.

meter:
  turn: Zug {number, number}
  turnOf: Zug {number, number} von {limit, number}
  par: Par {par, number}
  lastTurn: Letzter Zug!

task:
  title: Die Aufgabe
  within: "{turns, plural, one {in # Zug} other {in bis zu # Zügen}}"
  anyWin: jeder Sieg

menu:
  watch: Zuschauen lassen

result:
  turns: "{turns, plural, one {In # Zug.} other {In # Zügen.}}"
  par: "{turns, plural, one {In # Zug} other {In # Zügen}}, genau Par."
  overPar: "{turns, plural, one {In # Zug} other {In # Zügen}}, {over, number} über Par."
  underPar: "{turns, plural, one {In # Zug} other {In # Zügen}}: besser als Par!"
  outOfTurns: Die Züge sind aufgebraucht.

solution:
  title: "Lösung: {name}"
  label: Lösung.
  strike: Jetzt ein Schuss mit {power, number} % Kraft. Der Stift zeigt, wie du ziehst.
  move: Jetzt bewegen, mit {power, number} % Kraft. Der Stift zeigt, wie du ziehst.
  board: Jetzt geht es an Bord.
  done: >-
    {turns, plural, one {In # Zug gelöst.} other {In # Zügen gelöst.}} Fürs Zuschauen gibt es keine
    Sterne: Jetzt du!
  tryIt: Probieren
  broken: Die Lösung ließ sich nicht bis zum Ende abspielen. Geh zurück und ruf sie noch mal auf.

newcomer:
  title: Neu bei Punball?
  about: Du ziehst einen Stift zurück und lässt los. Ein Probeschuss zeigt dir, wie das geht.
  learn: Kurze Lektion
  skip: Kann ich schon

problem:
  opening: Blatt wird geöffnet …
  title: Das Blatt lässt sich nicht öffnen
