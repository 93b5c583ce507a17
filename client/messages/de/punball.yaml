card:
  blurb: "Der Bleistiftkrieg: ziehen, abpassen, loslassen."
  quickMatchBlurb: Du spielst ein Gefecht, etwa 4 Minuten.
  chooseMap: Karte wählen
  draw: Karte malen
  leaderboard: Bestenliste
  practice: Üben
  learn: Neu hier? In 1 Minute gelernt

summary:
  skirmish: "Gefecht: {map}"
  always: "Gefecht: immer {map}"
  relaxed: lockeres Timing
  off: ohne Timing
  unranked: ohne Wertung

length:
  legend: Wie lange
  skirmish: "Gefecht,\netwa 4 Minuten"
  battle: "Schlacht,\netwa 20 Minuten"
  on: "{length}, auf der Karte „{map}“."
  limited: >-
    Auf einer selbst gemachten Karte, mit höchstens {turns, plural, one {# Zug} other {# Zügen}} pro
    Seite.
  unlimited: Auf einer selbst gemachten Karte.

strength:
  legend: Stärke des Bots
  rookie: Neuling
  regular: Könner
  veteran: Veteran
  ace: Ass

bests:
  title: Deine Punball-Rekorde
  run: "Bester Lauf: {score, plural, one {# Punkt} other {# Punkte}}, Runde {round, number}"
  skirmish: "{bot} in {turns, plural, one {# Zug} other {# Zügen}} besiegt, auf „{map}“"
  sheets: "Gewonnene Gefechtsblätter: {won, number} von {all, number}"

battlefields:
  twobridges: Zwei Brücken
  steppingstones: Trittsteine
  oldtown: Altstadt
  eaglepass: Adlerpass
  wildwood: Wilder Wald
  longlake: Langer See
  stonecircle: Steinkreis
  castlemoat: Burggraben
  hedgerows: Heckenland
  smugglersneck: Schmugglerenge

mapKind:
  own: Eigene Karte
  shared: Geteilte Karte
  daily: Tagesblatt
  mission: Mission

caption:
  round: Runde {round, number}
  practiceRound: Übung, Runde {round, number}
  turnsLeft: "{turns, plural, one {Letzter Zug} other {Noch # Züge}}"
  turnsLeftOn: "{turns} · {map}"
  against: "{map}, Stufe {bot}"

limit:
  goal: Zerstöre die Basis oder behalte mehr Punkte.
  countdown: "{turns, plural, one {Letzter Zug!} other {Noch # Züge!}}"
  left: "{who, select, you {Du führst} blue {Blau führt} other {Rot führt}}: mehr übrig."
  pressure: "{who, select, you {Du führst} blue {Blau führt} other {Rot führt}}: weiter vorgerückt."
  level: Im Moment steht es unentschieden.

afterSkirmish:
  rout: Haushoch!
  won: Du hast Stufe {bot} in {turns, plural, one {# Zug} other {# Zügen}} geschafft.
  best: Dein Rekord auf diesem Blatt!
  suggest: Bereit für Stufe {bot}?
  stepUp: Auf zu Stufe {bot}
  another: Anderes Blatt
  inviteToAnother: Anderes Blatt, neuer Link

end:
  base: "{loser} hat die Basis verloren."
  army: "{loser} hat nichts mehr, was schießen kann."
  outOfTurns: Die Züge sind aufgebraucht.
  length:
    left: Die Züge sind aufgebraucht, und {loser} hatte weniger übrig.
    pressure: >-
      Die Züge sind aufgebraucht. Beide hatten gleich viel übrig, aber {loser} war nicht so nah an
      die andere Basis vorgerückt.
    level: >-
      Die Züge sind aufgebraucht. Beide hatten gleich viel übrig und waren gleich weit vorgerückt.
  quiet: >-
    Je {turns, plural, one {# Zug} other {# Züge}} lang wurde nichts getroffen, darum wurde gezählt,
    was übrig war.

action:
  stroke: Dein Strich
  land: Dein Zug
  board: Dein Einstieg
  bank: Dein Punktestand
  continue: Die nächste Runde
  retire: Das Ende deines Laufs

step:
  actor: "{kind, select, soldier {Soldat} tank {Panzer} jet {Jet} other {Boot}} {id} von {name}"
  victim: "{kind, select, soldier {Soldat} tank {Panzer} other {Jet}} {id} von {name}"
  place: "{x} nach rechts, {y} nach unten"
  destroys: >-
    {actor} schießt {grade, select, early {zu früh} late {zu spät} other {perfekt}} und zerstört
    {victim}.
  hitsBase: >-
    {actor} schießt {grade, select, early {zu früh} late {zu spät} other {perfekt}} und trifft die
    Basis von {name}: Treffer {hits, number} von {most, number}.
  stopped: >-
    {actor} schießt {grade, select, early {zu früh} late {zu spät} other {perfekt}} und trifft nur
    {what, select, boat {ein Boot} other {die Deckung}}.
  misses: >-
    {actor} schießt {grade, select, early {zu früh} late {zu spät} other {perfekt}} und trifft
    nichts.
  streak: >-
    {actor} zieht eine Spur, {grade, select, early {zu früh} late {zu spät} other {perfekt}}.
  boards: "{actor} geht an Bord von Boot {boat}."
  moves: >-
    {actor} bewegt sich {far, plural, one {# Kästchen} other {# Kästchen}} weit. Position: {place}.
  stays: "{actor} bleibt stehen."

turn:
  destroys: >-
    {kind, select, soldier {Soldat} tank {Panzer} other {Jet}} trifft {own, select, true {{victim,
    select, soldier {eigenen Soldaten} tank {eigenen Panzer} other {eigenen Jet}}} other {{victim,
    select, soldier {einen Soldaten} tank {einen Panzer} other {einen Jet}}}}
  hitsBase: >-
    {kind, select, soldier {Soldat} tank {Panzer} other {Jet}} trifft {own, select, true {die eigene
    Basis} other {die Basis}}
  stopped: >-
    {kind, select, soldier {Soldat} tank {Panzer} other {Jet}} trifft nur {what, select, boat {ein
    Boot} other {Deckung}}
  misses: "{kind, select, soldier {Soldat} tank {Panzer} other {Jet}} schießt daneben"
  streak: "{kind, select, soldier {Soldat} tank {Panzer} jet {Jet} other {Boot}} startet"
  boards: "{kind, select, soldier {Soldat} other {Panzer}} geht an Bord"
  moves: >-
    {kind, select, soldier {Soldat läuft} tank {Panzer fährt} jet {Jet fliegt} other {Boot fährt}}
    {far, plural, one {# Kästchen} other {# Kästchen}}
  stays: "{kind, select, soldier {Soldat} tank {Panzer} jet {Jet} other {Boot}} bleibt stehen"

picture:
  title: "Punball: {map}"
  titleInRun: "Punball: {map}, Runde {round, number}"

sheet: "Das Blatt: {map}. Die Pfeile wählen eine Einheit, U listet alle auf."
unit: "{kind, select, soldier {Soldat} tank {Panzer} jet {Jet} other {Boot}} {id}"

verb:
  move: Bewegen
  strike: Schießen
  board: An Bord
  land: "{kind, select, soldier {Soldat an Land} other {Panzer an Land}}"

tool:
  again: Dieselbe Einheit
  againInShort: Erneut
  units: Truppe
  wholeSheet: Ganzes Blatt
  zoomIn: Vergrößern
  zoomOut: Verkleinern
  mute: Ton aus

prompt:
  skip: Antippen überspringt.
  skipByKey: Esc überspringt.
  waiting: Die Gegenseite ist dran.
  watching: Du schaust zu.
  pick: Tippe eine Einheit von dir an.
  pickByKey: "Einheit wählen: Pfeile oder U."
  pickAgainByKey: "Einheit wählen: Pfeile oder U. Dieselbe: A."
  choose: >-
    {kind, select, soldier {Was soll dein Soldat tun?} tank {Was soll dein Panzer tun?} jet {Was
    soll dein Jet tun?} other {Was soll dein Boot tun?}}
  moveKey: "M: bewegen."
  strikeKey: "S: schießen."
  boardKey: "B: an Bord."
  pull: >-
    {verb, select, move {Bewegen} other {Schießen}}: irgendwo drücken, vom Ziel wegziehen, {timed,
    select, true {bei Grün loslassen} other {loslassen}}.
  pullByKey: >-
    Pfeile: {degrees, number}°. + und −: {power, number} %. Leertaste halten, {timed, select, true
    {bei Grün loslassen} other {loslassen}}.

hint:
  boatTooFar: >-
    Das Boot ist {far, plural, one {# Kästchen} other {# Kästchen}} weg. Es dürfen nur {reach,
    number} sein.
  boatFull: Das Boot ist voll.
  boatBlocked: Deckung oder eine Basis versperrt den Weg zum Boot.
  shoreNear: Ziel auf Land im gelben Ring.
  shoreTooFar: >-
    Kein Ufer im Umkreis von {reach, plural, one {# Kästchen} other {# Kästchen}}. Fahr näher.

note:
  noTurnSpent: Du bist noch dran. Halten, vom Ziel wegziehen, dann loslassen.
  otherSides: Die gehört der Gegenseite. Tippe eine eigene an.

pull:
  pullBack: Zieh zurück
  power: Kraft {power, number} %
  bearing: Richtung {degrees, number}, Kraft {power, number} %
  grade: "{grade, select, early {Zu früh} late {Zu spät} other {Perfekt!}}"
  points: "+{points, number}"
  oops: Hoppla!

landing:
  slider: Strecke
  value: "{far} von {whole} Kästchen"
  commit: Hierhin
  advice: Tippe auf Grün oder schiebe.
  adviceByKey: Pfeile wählen, Enter bestätigt.
  nowhere: Dort kannst du nirgends halten.
  shoreNear: Das Ufer ist in Reichweite.
  shoreTooFar: Zu weit vom Ufer entfernt.

roster:
  title: Truppe von {name}
  ashore: "{unit}, {place}."
  aboard: "{unit}, an Bord von {boat}, {place}."
  enemy: >-
    {kind, select, soldier {Feindlicher Soldat} tank {Feindlicher Panzer} jet {Feindlicher Jet}
    other {Feindliche Basis}}: {degrees}°, Abstand {far}.

army:
  pointsLeft: noch {points}
  left: >-
    {kind, select, soldier {Soldaten} tank {Panzer} jet {Jets} other {Boote}}: {left, number} von
    {all, number}
  base: >-
    {left, plural, =0 {Die Basis ist gefallen} one {Die Basis fällt beim nächsten Treffer} other
    {Die Basis fällt nach # Treffern}}
