title: Tagesblatt
todaysSheet: Tagesblatt
firstTry: "Der 1. Versuch zählt. Timing: klassisch."
practiceTry: Übung.
overview: Serie und frühere Blätter
howEveryoneDid: So lief es bei allen

giveUp:
  label: Aufgeben
  question: Den ersten Versuch aufgeben?
  consequence: >-
    Das Blatt gilt dann als nicht gelöst, und deine Serie endet. Üben kannst du darauf weiterhin.
  confirm: Ja, aufgeben

outcome:
  unplayed: Noch nicht gespielt. Dein erster Versuch zählt.
  begun: Dein erster Versuch läuft.
  won: Gelöst!
  lost: Nicht im ersten Versuch gelöst.
  lapsed: Dein erster Versuch blieb liegen, und der Server hat ihn nicht mehr.
  peeked: Du hast zuerst die Lösung gesehen, darum ist dieses Blatt nur Übung.

play: Spielen
carryOn: Weiter
practise: Üben
nextAtMidnight: Um Mitternacht kommt ein neues Blatt.
notKept: >-
  Dieser Browser speichert deine Ergebnisse nicht. Sie bleiben nur, solange dieser Tab offen ist.

share:
  button: Ergebnis teilen
  label: Dein Ergebnis
  copied: Kopiert. Füge es in einen Chat ein.
  copyByHand: "Dein Ergebnis ist markiert: Kopiere es selbst."
  won: Punball {day} {stars} {turns, plural, one {# Zug} other {# Züge}}, Par {par, number}
  lost: Punball {day} ✗ Par {par, number}
  withStreak: "{result} 🔥{streak, number}"

everyone:
  loading: Wird gezählt …
  nobody: Noch hat es niemand im ersten Versuch gelöst.
  onlyYou: Bisher hast nur du es im ersten Versuch gelöst.
  solvers: "{count, plural, one {# Person hat} other {# Leute haben}} es im ersten Versuch gelöst."
  youAndOthers: >-
    Du und {count, plural, one {# weitere Person} other {# andere}} habt es im ersten Versuch gelöst.
  fewest: Niemand brauchte weniger Züge.
  turns: Züge
  players: Leute
  par: Par
  you: du

streak:
  title: Deine Serie
  current: "{count, plural, one {Blatt in Folge} other {Blätter in Folge}}"
  best: als Rekord
  rule: Jedes Blatt, das du im ersten Versuch löst, zählt eins dazu.
  gap: "Das Blatt von {day} ist noch offen: Löse es und schließ die Lücke in deiner Serie."
  week: Die letzten sieben Blätter
  sheet: >-
    {day}: {outcome, select, won {gelöst} unplayed {nicht gespielt} begun {angefangen} other {nicht
    gelöst}}

solution:
  title: Lösungen
  own: Lösung dieses Blatts
  yesterdays: Lösung von gestern
  earlier: Lösung von {day}
  ownSecret: >-
    Die Lösung dieses Blatts gibt es {day} um {time}, wenn sein Tag auf der ganzen Welt vorbei ist.
  yesterdaysSecret: >-
    Die Lösung von gestern gibt es {day} um {time}, wenn der Tag auf der ganzen Welt vorbei ist.
  secretTitle: Noch geheim
  peekTitle: Erst selbst probieren?
  peekWhy: >-
    Du hast auf diesem Blatt noch keinen ersten Versuch beendet. Wenn du die Lösung gesehen hast,
    ist es nur noch Übung.
  playFirst: Erst spielen
  peek: Trotzdem zeigen

problem:
  malformedTitle: Das ist kein Datum
  malformed: >-
    Der Link zu einem Tagesblatt endet mit einem Datum wie {example}. Vielleicht fehlt ein Stück.
  noSheet: Kein Blatt für diesen Tag
  future: Das Blatt für {day} ist noch nicht da.
  past: Das Blatt für {day} ist weg. Jedes bleibt etwa einen Monat.
  clockTitle: Prüfe deine Uhr
  clock: >-
    Für dieses Gerät ist heute {deviceDay}, für den Server aber {day}. Spielen kannst du trotzdem.
