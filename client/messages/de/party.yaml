title: Turnier
named: "{game}-Turnier"
final: Das Finale
opening: Turnier wird gesucht …
stillTrying: Diese Seite versucht es weiter.
trouble: Keine Verbindung. Dein Platz bleibt dir.

code:
  title: Turnier beitreten
  label: Der Code vom Bildschirm
  go: Los
  malformed: >-
    Ein Code hat {length, number} Buchstaben und Ziffern. Du kannst auch den Link zum Turnier
    einfügen.

make:
  title: Turnier leiten
  about: >-
    Für die Klasse oder die ganze Bande. Alle spielen Partie um Partie, die besten zwei das Finale.
  game: Spiel
  minutes: Minuten
  names: Namen
  own: Eigene
  madeUp: Erfundene
  submit: Turnier anlegen

noSuch:
  title: Turnier nicht gefunden
  advice: >-
    Kein Turnier hat den Code {code}. Vergleiche ihn mit dem Bildschirm der Turnierleitung. Ein
    Turnier bleibt einen Tag bestehen.
  badLink: In diesem Link steckt kein Turniercode. Vielleicht ist er abgeschnitten.

join:
  about: "{minutes, plural, one {Eine Minute} other {# Minuten}} lang Partien, dann ein Finale."
  present: >-
    {count, plural, =0 {Vor dir ist noch niemand da.} one {# Person ist dabei.} other {# Leute sind
    dabei.}}
  name: Dein Name
  shown: Den sehen alle. Lass das Feld leer für einen erfundenen.
  madeUp: Du bekommst einen erfundenen Namen.
  submit: Mitmachen
  watch: Nur zuschauen
  podium: Zum Treppchen
  full:
    title: Das Turnier ist voll
    advice: >-
      Es sind {most, number} Leute dabei, mehr passen nicht hinein. Entfernt die Turnierleitung
      jemanden, kannst du hier mitmachen.
  late:
    title: Zu spät zum Mitmachen
    advice: Die Turnierzeit ist um. Beim Finale kannst du noch zuschauen.
  over:
    title: Das Turnier ist vorbei
    advice: Das Finale ist gespielt. Frag die Turnierleitung nach einem neuen Code.

removed:
  title: Du bist nicht mehr im Turnier
  advice: Die Turnierleitung hat dich entfernt. Eine laufende Partie geht an die andere Seite.

lesson:
  waiting: Du bist dabei! Lerne solange das Spiel.
  begun: Es geht los! Mach fertig oder überspringe.

time:
  left: Noch {time}
  paused: Pause bei {time}
  up: Zeit ist um
  inMatch: "Turnier · {time}"

roll:
  count: "{count, plural, =0 {Noch ist niemand dabei} one {# ist dabei} other {# sind dabei}}"
  empty: >-
    Scanne den Code oder tippe ihn ein, dann steht dein Name hier. Alle spielen Partie um Partie,
    die besten zwei das Finale.

standings:
  title: Tabelle
  rule: Sieg 2, Unentschieden 1
  top: die besten {shown, number} von {count, number}
  points: "{points, plural, one {# Punkt} other {# Punkte}}"
  place: >-
    Du bist auf dem {place, selectordinal, other {#.}} Platz von {count, number}, mit {points,
    plural, one {# Punkt} other {# Punkten}}

last:
  won: Sieg gegen {name}.
  lost: Niederlage gegen {name}.
  drew: Unentschieden gegen {name}.

player:
  you: Du bist {name}
  waiting:
    title: Du bist dabei!
    about: Lass diese Seite offen. Deine erste Partie beginnt, sobald das Turnier startet.
  playing:
    title: Gegner wird gesucht …
    about: Deine Partie öffnet sich von selbst, sobald jemand frei ist.
  resting:
    title: Du setzt aus
    about: Deine Punkte behältst du. Kommst du ins Finale, öffnet es sich hier.
  paused:
    title: Turnierpause
    about: Es geht weiter, wenn die Turnierleitung die Pause beendet.
  closing:
    title: Die Zeit ist um!
    about: >-
      {count, plural, =0 {Gleich beginnt das Finale.} one {Die letzte Partie läuft noch. Dann kommt
      das Finale.} other {# Partien laufen noch. Dann kommt das Finale.}}
  final:
    title: Das Finale läuft
    about: Danach geht es aufs Treppchen.
  rest: Aussetzen
  ready: Bin bereit
  learn: Üben
  next: Nächste Partie
  finalist: Du bist im Finale. Viel Glück!
  toPodium: Zum Treppchen
  watch: Zuschauen
  watchFinal: Finale ansehen

invitation:
  title: So machst du mit
  goTo: Geh auf {address} und tippe
  qrCode: "QR-Code: der Link zum Turnier"
  link: Link

screen:
  minutes: "{minutes, plural, one {# Minute} other {# Minuten}}"
  fullScreen: Vollbild
  play: Mitspielen
  playIt: Spielen
  backToPlay: Zurück zum Spiel
  playing: >-
    {count, plural, =0 {Paare werden gebildet …} one {# Partie läuft} other {# Partien laufen}}
  paused: >-
    {count, plural, =0 {Pause: keine neuen Partien} one {Pause: # Partie läuft noch} other {Pause: #
    Partien laufen noch}}
  closing: >-
    {count, plural, =0 {Gleich kommt das Finale …} one {Die letzte Partie, dann das Finale} other
    {Die letzten # Partien, dann das Finale}}
  idle: >-
    Eine Partie bekommt, wer die Turnierseite vor sich hat und die Lektion beendet oder übersprungen
    hat.
  draw: Unentschieden
  watch: "{blue} gegen {red} ansehen"
  removed: (entfernt)

host:
  title: Turnierleitung
  screen: Großbild
  start: Turnier starten
  tooFew: Start (ab zwei)
  pause: Pause
  resume: Weiter
  end:
    label: Ende
    question: Das Turnier jetzt beenden?
    consequence: Laufende Partien werden zu Ende gespielt, dann spielen die besten zwei das Finale.
    decline: Weiterspielen
    confirm: Zum Finale

players:
  title: Wer mitspielt
  rename: Umbenennen
  renameWho: "{name} umbenennen"
  newName: Neuer Name
  orMadeUp: Lass das Feld leer für einen erfundenen.
  remove: Entfernen
  removeWho: "{name} entfernen"
  question: "{name} entfernen?"
  consequence: >-
    Die Punkte und eine laufende Partie gehen verloren. Das lässt sich nicht rückgängig machen.
  decline: Behalten
  confirm: Ja, entfernen

podium:
  wins: "{name} gewinnt!"
  youWin: Du gewinnst das Turnier!
  place: "{place, selectordinal, other {#.}}"
  own: Du bist auf dem {place, selectordinal, other {#.}} Platz von {count, number}.
  beat: "{winner} hat das Finale gegen {loser} gewonnen."
  drawn: Das Finale endete unentschieden, darum zählt der Tabellenplatz.
  over: Das Turnier ist vorbei
  noWinner: Am Ende war niemand mehr dabei, also gewinnt auch niemand.
  hostAnother: Neues Turnier
  joinAnother: Woanders mitmachen
