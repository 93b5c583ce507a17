title: Karteneditor
untitled: Meine Karte
tryIt: Testen
saveFile: Speichern
undo: Rückgängig
redo: Wiederholen
sheet: >-
  Das Blatt. Die Pfeile bewegen den Cursor, die Leertaste zeichnet, und das Fragezeichen zeigt alle
  Tasten.

tool:
  water: Wasser
  tree: Wald
  rock: Felsen
  ridge: Grat
  ruin: Mauer
  bridge: Brücke
  soldier: Soldat
  tank: Panzer
  jet: Jet
  boat: Boot
  move: Bewegen
  rubber: Löschen
mirror: Spiegel
thickness:
  thin: Dünn
  medium: Mittel
  thick: Dick
  change: "Dicke: {now}"
changeSide: "Seite: {now}"
group:
  ground: Gelände
  change: Ändern
  armies: Armeen
  settings: Stift

hint:
  water: Zeichne einen Fluss. Ein Kreis wird zum See.
  tree: "Tippen: ein Baum. Strich: eine Hecke. Kreis: ein Wald."
  rock: Tippe für einen Felsen oder zeichne einen Haufen.
  ridge: Zeichne einen Grat. Ein Kreis wird zum Berg.
  ruin: "Zeichne eine Mauer, sie wird gerade. Tippen: ein Turm."
  bridge: Tippe aufs Wasser oder zeichne von Ufer zu Ufer.
  unit: Tippe zum Setzen. Einheit oder Basis kannst du ziehen.
  boat: Tippe aufs Wasser, um ein Boot zu setzen.
  move: Zieh Einheit, Basis, Gelände oder das leere Papier.
  rubber: Tippe zum Löschen oder radiere ein Stück weg.
  keys: "Pfeile bewegen, Leertaste zeichnet, Enter setzt. Hilfe: ?"
  stroking: "Pfeile: weiter. Leertaste: fertig. Esc: abbrechen."

piece:
  figure: >-
    {side, select, 0 {{kind, select, soldier {blauer Soldat} tank {blauer Panzer} jet {blauer Jet}
    boat {blaues Boot} other {blaue Basis}}} other {{kind, select, soldier {roter Soldat} tank
    {roter Panzer} jet {roter Jet} boat {rotes Boot} other {rote Basis}}}}
  terrain: >-
    {kind, select, water {Wasser} tree {Wald} rock {Felsen} ridge {Grat} ruin {Mauer} other {Brücke}}

cursor:
  at: "{place}: {what}"
  openGround: freies Feld

did:
  drew: "Gezeichnet: {what}."
  placed: "Gesetzt: {what}, Position {place}."
  moved: "Verschoben: {what}, Position {place}."
  removed: "Gelöscht: {what}."
  rubbed: Wegradiert.
  mirrored: Beide Hälften sind jetzt gleich.
  undone: Rückgängig gemacht.
  redone: Wiederholt.
  nothing: Nichts hat sich geändert.
  nothingHere: Hier gibt es nichts aufzuheben.
  pickedUp: "Aufgehoben: {what}. Die Pfeile verschieben, die Leertaste setzt ab."
  pencilDown: Stift angesetzt. Die Pfeile zeichnen, die Leertaste beendet.
  cancelled: Abgebrochen.
  mirror: >-
    {on, select, true {Spiegel an: Alles, was du tust, gilt auch für die andere Seite.} other
    {Spiegel aus.}}

note:
  armyFull: Eine Seite hat höchstens {most, plural, one {# Einheit} other {# Einheiten}}.
  sheetFull: Mehr Gelände passt nicht aufs Blatt. Lösche erst etwas.
  baseStays: Eine Basis lässt sich verschieben, aber nicht löschen.
  parDropped: Das Rätsel hat sich geändert, darum ist sein Par weg.
  symmetrical: Beide Hälften sind schon gleich.
  atRisk: Dieser Browser behält deinen Entwurf nicht. Speichere ihn, bevor du gehst.

check:
  title: Fehler
  mendFirst: Bevor es losgehen kann
  checking: Wird geprüft …
  sound: Null Fehler. Es kann losgehen.
  unchecked: "Fehler werden gerade nicht geprüft: Der Server antwortet nicht."
  faulty: >-
    {first}{count, plural, offset:1 =1 {} one { Und noch ein Fehler.} other { Und noch # Fehler.}}

fault:
  inWater: Ein {what} steht im Wasser.
  onLand: Ein {what} liegt auf dem Trockenen.
  offSheet: Ein {what} ragt über den Blattrand.
  overlaps: >-
    Ein {what} steht {obstacle, select, tree {in den Bäumen} rock {auf den Felsen} ridge {auf einem
    Grat} ruin {in einer Mauer} other {zu nah an einer Basis}}.
  crowded: Ein {what} steht auf einer anderen Einheit.
  basesOverlap: Die beiden Basen überlappen sich.
  noArmy: >-
    {side, select, 0 {Blau} other {Rot}} braucht einen Soldaten, einen Panzer oder einen Jet.
  onlyBoats: >-
    {side, select, 0 {Blau} other {Rot}} braucht einen Soldaten, Panzer oder Jet: Boote schießen
    nicht.
  armyTooLarge: >-
    {side, select, 0 {Blau} other {Rot}} hat {count, plural, one {# Einheit} other {# Einheiten}},
    erlaubt sind {most, number}.
  tangled: Dieser Umriss kreuzt sich selbst. Lösche ihn oder radiere ein Stück weg.
  tooMuchTerrain: So viel Gelände passt auf keine Karte. Lösche etwas.
  noName: Die Karte braucht einen Namen.
  other: Etwas hier ist auf einer Karte nicht erlaubt. Lösche es oder mach es rückgängig.

settings:
  title: Diese Karte
  open: "{name}: Name, Größe und Regeln"
  noName: Ohne Namen
  name: Name
  width: Kästchen quer
  height: Kästchen hoch
  baseHits: Treffer, bis eine Basis fällt
  turnLimit: Zuglimit
  still: Ein Solo-Rätsel
  stillHelp: Rot hält still, nur Blau spielt.
  par: Par, in Zügen
  none: Ohne
  range: Gib eine ganze Zahl von {least, number} bis {most, number} ein.

menu:
  title: Menü
  settings: Name, Größe und Regeln
  mirrorFrom: >-
    {side, select, 0 {Blaue Hälfte zu Rot spiegeln} other {Rote Hälfte zu Blau spiegeln}}

open:
  title: Karte öffnen
  blank: Leeres Blatt
  file: Datei laden
  fetching: Lädt …
  draftKept: Deine Entwürfe bleiben, wie sie sind.
  shelf:
    drafts: Entwürfe
    skirmish: Gefechte
    battle: Schlachten
    mission: Missionen
  noDrafts: Alles, was du zeichnest, landet hier.
  openNow: Gerade offen
  changed: "{when, date}"
  discard: Wegwerfen
  discardSure: Wirklich?
  discarded: Weggeworfen.
  tooManyDrafts: >-
    Dieser Browser behält höchstens {most, plural, one {# Entwurf} other {# Entwürfe}}. Wirf unter
    „Karte öffnen“ erst einen weg.
  failed: Die Karte ließ sich nicht öffnen
  toDraft: Zu meinem Entwurf
  mend: Öffnen und ausbessern
  mendHelp: >-
    Der Editor markiert, was du mit dem Stift ausbessern kannst. Den Rest berichtigt er oder lässt
    ihn weg.

share:
  title: Teilen
  making: Link wird erstellt …
  snapshot: >-
    Der Link zeigt die Karte so, wie sie jetzt ist. Teile sie nach einer Änderung noch mal, dann
    gibt es einen neuen.

keys:
  title: Tasten
  list:
    arrows:
      key: Pfeile
      does: Cursor um ein Kästchen bewegen, mit Umschalt um ein Viertel
    space:
      key: Leertaste
      does: Stift ansetzen oder etwas aufheben. Zum Beenden noch mal drücken
    enter:
      key: Enter
      does: Baum, Felsen, Brücke oder Einheit setzen
    escape:
      key: Esc
      does: Strich abbrechen
    delete:
      key: Entf
      does: Löschen, was unter dem Cursor ist
    next:
      key: N, F
      does: Zur nächsten Einheit oder Basis, zum nächsten Fehler
    ground:
      key: 1 bis 6
      does: Wasser, Wald, Felsen, Grat, Mauer, Brücke
    units:
      key: 7 bis 0
      does: Soldat, Panzer, Jet, Boot
    change:
      key: V, E
      does: Bewegen, löschen
    settings:
      key: B, S, M
      does: Dicke, Seite, Spiegel
    undo:
      key: Z, Y
      does: Rückgängig, wiederholen
    zoom:
      key: "+, −, W"
      does: Vergrößern, verkleinern, ganzes Blatt
    try:
      key: T
      does: Karte testen
