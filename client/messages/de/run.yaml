sums:
  title: Punkte
  earlier: Frühere Runden
  hits: >-
    {kind, select, soldier {{count, plural, one {# Soldat} other {# Soldaten}}} tank {{count,
    plural, one {# Panzer} other {# Panzer}}} jet {{count, plural, one {# Jet} other {# Jets}}} boat
    {{count, plural, one {# Boot} other {# Boote}}} other {{count, plural, one {# Basistreffer}
    other {# Basistreffer}}}} × {each, number}
  winning: "Sieg: {base, number} + {prize, number}"
  total: Summe

nextBot:
  name: Der Bot in Runde {round, number}
  aim: >-
    {gain, select, large {{bot} zielt viel genauer.} fair {{bot} zielt genauer.} slight {{bot} zielt
    etwas genauer.} other {{bot} zielt wie der letzte.}}
  seesMore: Er übersieht weniger Chancen.
  seesAll: Ab jetzt übersieht er keine Chance mehr.
  steadier: Er lässt näher an Grün los, darum kommen mehr Striche an.
  triesMore: Er prüft mehr Einheiten, bevor er eine bewegt.
  startsToStalk: Er hat gelernt, sich für den nächsten Schuss in Stellung zu bringen.
  stalks: Er bringt sich besser in Schussposition.
  startsToHide: Er hat gelernt, deine Schusslinien zu meiden.
  hides: Er meidet deine Schusslinien noch sorgfältiger.
  nothing: Sonst hat er nichts gelernt.

bank: Eintragen
continue: Weiter
unranked: Das ist eine Übung ohne Wertung.
unbanked: Eintragen hält deine Punkte fest. Mit Weiter riskierst du nichts.
banked: Eingetragen.
recorded: Gespeichert.
leftOff: Dieser Lauf steht nicht in der Bestenliste. Vielleicht ist sie voll.
rank: Platz {rank, number} der Bestenliste
name: Dein Name für die Liste

retire:
  label: Lauf beenden
  question: Den Lauf beenden?
  ranked: Du hörst mit einem Sieg auf, und deine Punkte werden eingetragen.
  unranked: Du hörst mit einem Sieg auf.
  confirm: Ja, beenden

trophy:
  champion: Champion!
  lastBot: Der letzte Bot ist besiegt.
  unbeaten: Ungeschlagen
  rounds: "{count, plural, one {# Runde} other {# Runden}} gewonnen, keine verloren."

board:
  title: Bestenliste
  map: Karte
  allMaps: Alle Karten
  loading: Bestenliste wird geladen …
  empty: Hier steht noch kein Lauf. Ein Lauf ist eine Schlacht nach der anderen gegen den Bot, bis du verlierst.
  rank: Platz
  name: Name
  round: Runde
  score: Punkte
  noName: Ohne Namen
  you: (du)
  pages: Seiten
  higher: Höher
  lower: Tiefer
  page: Seite {page, number} von {pages, number}
  start: Lauf starten
