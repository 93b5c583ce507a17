title: Missionen
loading: Das Heft wird aufgeschlagen …
total: "{earned, number} von {all, plural, one {# Stern} other {# Sternen}}"
next: "{begun, select, true {Als Nächstes} other {Fang hier an}}"
play: Spielen
allDone: >-
  Alle Missionen sind mit drei Sternen gelöst. Es gibt aber auch jeden Tag ein neues Rätsel.
todaysSheet: Tagesblatt
chapter: "{number, number}. {title}"
numbered: "{number, number}. {name}"
par: Par {par, number}
best: Rekord {turns, number}, Par {par, number}
notKept: >-
  Dieser Browser speichert deine Sterne nicht. Sie bleiben nur, solange dieser Tab offen ist.

nextMission: Nächste Mission
backToBook: Zurück zum Heft

unknown:
  title: Mission nicht gefunden
  why: Im Heft steht keine Mission mit diesem Namen. Vielleicht fehlt im Link ein Buchstabe.
  book: Heft aufschlagen
