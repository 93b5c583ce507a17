dial:
  seconds: "{seconds, number}"
  both: "{minutes, number}:{seconds}"
  minutes: "{minutes, number}m"
  hours: "{hours, number}h"
lastChanceMark: "!"

span:
  seconds: "{count, plural, one {# Sekunde} other {# Sekunden}}"
  minutes: "{count, plural, one {# Minute} other {# Minuten}}"
  hours: "{count, plural, one {# Stunde} other {# Stunden}}"
  days: "{count, plural, one {# Tag} other {# Tage}}"

yours: Du hast noch {span}.{last, select, true { Läuft die Zeit ab, verlierst du.} other {}}
theirs: >-
  {name} hat noch {span}.{last, select, true { Läuft die Zeit ab, gewinnt die andere Seite.} other
  {}}
warning: Noch {span}{last, select, true {, sonst verlierst du} other {}}.

terms: "Mit Uhr: {span} pro Zug."
rule: Läuft deine Zeit ab, verpasst du den Zug. Zweimal in Folge, und du verlierst.

choice:
  legend: Zeit pro Zug
  none: Ohne Uhr
  noneAbout: Ihr zieht, wann ihr wollt.

change:
  add: Mit Uhr spielen
  current: "{span} pro Zug"
  starts: Die Uhr läuft, sobald dein Gast da ist.
  title: Die Uhr
  newLink: Dafür gibt es einen neuen Einladungslink. Der alte gilt dann nicht mehr.
  confirm: Neuen Link erstellen

rules:
  title: Uhr und Weggehen
  clock: Ein Spiel auf zwei Geräten kann eine Uhr haben, die für jeden Zug gleich viel Zeit gibt.
  losing: >-
    Läuft deine Zeit zweimal in Folge ab, verlierst du. Im Blitzspiel und im Turnier auch schon,
    wenn sie in deinem ersten Zug abläuft.
  leaving: >-
    Ohne Uhr bleibt die andere Seite vielleicht einfach weg. Nach {minutes, plural, one {# Minute}
    other {# Minuten}} kannst du das Spiel im Menü weglegen, und niemand verliert.
