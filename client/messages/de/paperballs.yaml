title: Paperballs
blurb: Papierkugeln setzen und in eine Reihe schieben.
quickMatchBlurb: Du spielst auf dem üblichen Brett.
setUpLabel: Brett wählen
posterTitle: "Paperballs: {caption}"
yourMove: Dein Zug

options:
  size: "{size, number} × {size, number}"
  line: "{line, number} in einer Reihe"
  diagonals: >-
    {diagonals, select, none {keine Diagonalen} main {zwei Diagonalen} other {alle Diagonalen}}
  level: "{level, select, easy {leicht} hard {schwer} other {mittel}}"
  secondStarts: >-
    {mode, select, bot {der Bot beginnt} friend {dein Gast beginnt} other {Rot beginnt}}

setUp:
  summary: >-
    {size, plural, one {Je # Kugel} other {Je # Kugeln}}, und {line, number} in einer Reihe gewinnen.
  starterWins: Bei perfektem Spiel gewinnt, wer beginnt.
  drawn: Bei perfektem Spiel endet dieses Brett unentschieden.
  unsolved: Das perfekte Spiel ist hier nicht bekannt.
  size: Punkte pro Seite
  diagonals: Diagonalen
  noDiagonals: Keine
  mainDiagonals: Die 2 langen
  allDiagonals: Alle
  line: Kugeln für eine Reihe
  level: Stufe
  easy: Leicht
  medium: Mittel
  hard: Schwer
  first: Wer beginnt
  you: Du
  friend: Dein Gast

board:
  label: Das Brett. Die Pfeile bewegen, Enter wählt.
  empty: "Spalte {column, number}, Zeile {row, number}: frei"
  target: "Spalte {column, number}, Zeile {row, number}: frei, hierher kannst du schieben"
  drawingTarget: >-
    Spalte {column, number}, Zeile {row, number}: frei, hierher zu schieben ergibt ein Unentschieden
  ball: "Spalte {column, number}, Zeile {row, number}: Kugel von {name}"
  waiting: "Spalte {column, number}, Zeile {row, number}: deine Kugel, noch nicht gesendet"
  pile: "{name} hat noch {count, plural, one {# Kugel} other {# Kugeln}} zu setzen"

army: >-
  {count, plural, =0 {Alle Kugeln liegen.} one {Noch # Kugel zu setzen.} other {Noch # Kugeln zu
  setzen.}}

prompt:
  place: "Setz eine Kugel auf einen freien Punkt. Ziel: {line, number} in Reihe."
  slide: "Schieb eine Kugel auf einer Linie. Ziel: {line, number} in Reihe."
  keys: Pfeile bewegen, Enter wählt, Esc lässt los.
  waiting: Warten …
  watching: Du schaust zu.

warning:
  slidesLeft: Unentschieden in {count, plural, one {# Zug} other {# Zügen}}.
  repeated: >-
    Diese Stellung gab es schon. {times, plural, one {Einmal} other {#-mal}} heißt unentschieden.
  drawingSlide: "Ein Zug von hier wiederholt eine Stellung: unentschieden."

wrong:
  taken: Auf diesem Punkt liegt schon eine Kugel.
  notYours: Wähle erst eine deiner Kugeln.
  notJoined: Eine Kugel rutscht auf einer Linie zum nächsten Punkt.
  stillPlacing: Setz erst alle Kugeln, bevor du eine schiebst.

step:
  place: "{name} setzt eine Kugel auf Spalte {column, number}, Zeile {row, number}."
  slide: >-
    {name} schiebt von Spalte {fromColumn, number}, Zeile {fromRow, number} auf Spalte {column,
    number}, Zeile {row, number}.
  pass: "{name} kann nicht ziehen und setzt aus."

turn:
  place: Setzt auf Spalte {column, number}, Zeile {row, number}
  slide: Schiebt auf Spalte {column, number}, Zeile {row, number}
  several: Schiebt {count, plural, one {einmal} other {#-mal in Folge}}

ending:
  line: Die Reihe ist voll.
  repetition: Dieselbe Stellung gab es {times, plural, =3 {dreimal} one {einmal} other {#-mal}}.
  length: >-
    In {count, plural, one {# Schiebezug} other {# Schiebezügen}} hat niemand eine Reihe geschafft.

lesson:
  title: Bilde eine Reihe
  place: Ihr setzt abwechselnd Kugeln. Tippe auf den grünen Punkt und stoppe Rot.
  slide: Liegen alle, wird geschoben. Zieh eine weiße Kugel in deine Reihe.
  misplaced: So gewinnt Rot oben. Tippe auf den grünen Punkt.
  noLine: Das gibt keine Reihe. Schieb die mittlere Kugel nach rechts.
  passed: Gut gemacht! Eine gerade Reihe gewinnt.

rules:
  goal:
    title: Das Ziel
    line: >-
      Bring deine Kugeln in eine gerade Reihe ohne Lücke. Du brauchst alle: {size, number} in einer
      Reihe auf dem üblichen Brett mit {size, number} × {size, number} Punkten.
    sizes: >-
      Ein Brett hat {least, number} bis {most, number} Punkte pro Seite, und genauso viele Kugeln
      hast du. Man kann auch eine kürzere Reihe einstellen, bis hinunter zu {shortest, number}. Wie
      viele gewinnen, steht neben dem Brett.
  place:
    title: 1. Setzen
    text: Setzt abwechselnd eine Kugel auf einen freien Punkt, bis alle liegen.
  slide:
    title: 2. Schieben
    text: >-
      Dann schiebt ihr abwechselnd eine eigene Kugel auf einer Linie zum nächsten Punkt. Er muss
      frei sein: Es wird weder gesprungen noch geschlagen.
    diagonals: Ein Brett hat alle Diagonalen, nur die zwei langen oder keine.
  lineUp:
    title: 3. Reihe bilden
    text: Die erste Reihe gewinnt sofort, auch schon beim Setzen.
    slanting: >-
      Sie darf waagerecht, senkrecht oder schräg liegen. Eine schräge Reihe gewinnt auch dort, wo
      keine Linie ist.
  pass:
    title: Eingesperrt
    text: >-
      Wer schieben kann, muss schieben. Sitzen alle deine Kugeln fest, wie hier bei Rot, setzt du
      aus, und die andere Seite ist noch mal dran.
  draws:
    title: Unentschieden
    repetition: >-
      Das Spiel endet unentschieden, wenn dieselbe Stellung mit derselben Seite am Zug zum {times,
      selectordinal, other {#.}} Mal vorkommt.
    length: >-
      Unentschieden ist es auch nach {count, plural, one {# Schiebezug} other {# Schiebezügen}}
      beider Seiten zusammen, außer der letzte gewinnt. Aussetzen zählt nicht mit.
    rematch: Du kannst jederzeit aufgeben. Bei der Revanche beginnt die andere Seite.
  controls:
    title: Tippen und Tasten
    pointer: >-
      Tippe auf einen Punkt, um eine Kugel zu setzen, oder zieh eine von deinem Haufen. Zum Schieben
      ziehst du die Kugel oder tippst erst auf sie und dann auf einen grünen Punkt.
    keys: >-
      Oder beweg dich mit den Pfeilen, wähle mit Enter und lass mit Esc los. L zeigt den letzten Zug
      noch mal.

timeoutRule: Läuft die Zeit ab, wird für dich gezogen.
