mapLegend:
  battle: Schlachtfeld
  skirmish: Blatt
inTurn:
  label: Der Reihe nach
  help: "Jedes Mal ein anderes. Als Nächstes: {map}."
beaten: "{bot} besiegt"
loadingMaps: Karten werden geladen …
ownMap:
  first: Deine Datei
  another: Andere Datei
  load: Kartendatei laden
  notAMap: >-
    Diese Datei ist keine Karte. Eine Punball-Karte ist eine kleine Textdatei, die meist auf .json
    endet.
  picture: >-
    Das ist ein Bild, keine Karte. Eine Punball-Karte ist eine kleine Textdatei, die meist auf .json
    endet.
  tooLarge: >-
    Diese Datei ist zu groß für eine Karte. Eine Kartendatei hat höchstens {kilobytes, number} KB.
  unreadable: Die Datei ließ sich nicht lesen. Wähle sie noch mal.
  faults: "{count, plural, one {Diese Karte hat # Fehler:} other {Diese Karte hat # Fehler:}}"
  faultAt: "{fault} Auf dem Blatt: {place}."
  puzzle: Diese Karte ist ein Rätsel. Rot zieht nie, du spielst also allein.
  draw: Selbst zeichnen

strengthHelp:
  rookie: Zittrig, übersieht viele Chancen.
  regular: Ruhiger, aber noch etwas schusselig.
  veteran: Schießt gut, lässt kaum etwas aus.
  ace: Trifft fast immer und durchschaut dich.

timing:
  legend: Timing
  classic: Klassisch
  relaxed: Locker
  off: Aus
timingHelp:
  classic: Lass in der kurzen Grünphase los.
  relaxed: Die Grünphase ist dreimal so lang.
  off: Jedes Loslassen ist perfekt.

startRound: Start in Runde
ranked: Dieser Lauf zählt für die Bestenliste.
unranked: >-
  Das ist eine Übung ohne Wertung. Ein gewerteter Lauf beginnt in Runde 1, auf einer der zehn
  Karten, mit klassischem Timing.

retrying: "{problem} Diese Seite versucht es weiter."
