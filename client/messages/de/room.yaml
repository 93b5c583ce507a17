nameWithColour: "{name} ({colour})"

headline:
  waiting: Warten auf den Gast
  invited: Du bist eingeladen
  yourTurn: Du bist dran
  yourTurnNamed: Dein Zug, {name}
  theirTurn: "{name} ist dran"
  draw: Unentschieden
  abandoned: Weggelegt
  youWin: Gewonnen!
  theyWin: "{name} gewinnt!"
  solved: Gelöst!
  notSolved: Diesmal nicht
  lastTurn: "Letzter Zug: {name}"
  turnNumber: Zug {number, number} von {total, number}
  rematchAsked: Revanche?

banner:
  you: Du
  watchers: "{count, plural, one {# schaut zu} other {# schauen zu}}"
  dismiss: Schließen
  noClock: Die Uhr läuft, lässt sich aber nicht anzeigen. Lade neu, um sie zu sehen.

notice:
  catchingUp: Wird nachgeholt …
  reconnecting: Neu verbinden …
  blocked: Dieses Netz blockiert das Spiel. Nimm ein anderes.
  cannotSave: Der Server kann gerade nicht speichern.
  noWorker: "Warten auf den Bot: Es läuft kein Bot-Prozess."
  botThinks: Der Bot denkt nach …
  away: "{name} ist weg. Der Platz bleibt reserviert."
  awayClocked: "{name} ist weg. Die Uhr läuft weiter."
  stalled: Es stockt? Leg das Spiel im Menü weg.
  onItsWay: "{action} ist unterwegs …"
  moreOnTheirWay: >-
    {count, plural, one {Eine weitere Aktion auch.} other {# weitere Aktionen auch.}}

action:
  resign: Deine Kapitulation
  abandon: Dein Wunsch aufzuhören
  rematch: Deine Bitte um Revanche
  withdraw: Dein Rückzieher
  name: Dein neuer Name

recap:
  again: Ansehen
  skip: Weiter
  againHint: Letzten Zug noch mal sehen (L)
  missed: "Während du weg warst:"
  asked: "Noch mal Zug {number, number}:"

menu:
  title: Menü
  soundOn: Ton ist an
  soundOff: Ton ist aus
  rules: Regeln und Tasten
  homeKept: Startseite (Spiel bleibt)
  homeClocked: Startseite (Uhr läuft weiter)
  yourName: Dein Name
  sideName: "{side, select, 0 {Name für Blau} other {Name für Rot}}"
  keepPlaying: Weiterspielen

resign:
  label: Aufgeben
  question: Aufgeben?
  questionFor: Für {name} aufgeben?
  consequence: Damit endet das Spiel, und die andere Seite gewinnt.
  confirm: Ja, aufgeben
  reason: "{name} hat aufgegeben."
  yours: Du hast aufgegeben.
  gaveUp: Der Versuch wurde aufgegeben.

ending:
  time: "{name} hat die Zeit überschritten."
  abandoned: Das Spiel ging nicht weiter. Niemand hat verloren.
  unjoined: Diesem Spiel ist niemand beigetreten.

abandon:
  label: Spiel weglegen
  question: Dieses Spiel weglegen?
  unanswered: Noch ist niemand beigetreten. Der Einladungslink gilt dann nicht mehr.
  notYet: >-
    Wenn {name} {minutes, plural, one {# Minute} other {# Minuten}} lang nicht zieht, kannst du
    das Spiel hier weglegen.
  stalled: >-
    {name} hat seit mindestens {minutes, plural, one {# Minute} other {# Minuten}} nicht gezogen. Das
    Spiel endet, und niemand gewinnt oder verliert.
  confirm: Ja, weglegen
  decline: Weiter warten

timeout:
  turn: Zeit abgelaufen
  yours: Deine Zeit ist abgelaufen.
  playedForYou: "Zu spät: Für dich wurde gezogen."
  missedOne: Noch mal zu spät, und du verlierst.
  lastChance: Zieh rechtzeitig, sonst verlierst du.
  lostTwice: Wer zwei Züge in Folge verpasst, verliert.
  lostAtOnce: In dieser Partie verliert, wer den ersten Zug verpasst.

card:
  details: Details
  result: Ergebnis
  invite: Einladen

rematch:
  ask: Revanche
  withdraw: Doch keine Revanche
  youAsked: Du hast Revanche gefordert.
  theyAsked: "{name} fordert Revanche."
  left: "{name} ist gegangen."
  youAskedButLeft: >-
    Du hast Revanche gefordert. {name} ist gegangen, sieht es aber beim Zurückkommen.
  theyAskedButLeft: "{name} hat Revanche gefordert und ist erst mal gegangen."

picture:
  save: Bild speichern
  waiting: Die Züge werden noch geladen. Danach wird das Bild gespeichert.
  failed: Das Bild ließ sich nicht erstellen. Versuch es noch mal.
  player: "{won, select, true {{name} gewinnt} other {{name}}}"
  playerWithScore: >-
    {won, select, true {{name} gewinnt: {score, number}} other {{name}: {score, number}}}

replay:
  title: Rückblick
  slider: Schritt
  back: Schritt zurück
  "on": Schritt vor
  play: Abspielen
  pause: Pause
  loading: Die Züge werden geladen …
  empty: Es gibt keine Züge zu zeigen.
  start: Der Anfang
  keys: Pfeile blättern, Leertaste spielt ab, Esc schließt.

waitingRoom:
  title: "{name} wartet auf einen Gast"
  watchOnly: >-
    Dieser Link ist nur zum Zuschauen. Zum Mitspielen frag {name} nach dem Einladungslink.
  invited: Du schaust zu. Der Platz ist noch frei.
  join: Doch mitspielen

share:
  title: Teilen
  copy: Kopieren
  copied: Kopiert
  copyByHand: "Der Link ist markiert: Kopiere ihn selbst."
  send: Senden
  qrCode: QR-Code
  qrCodeOf: "QR-Code: {link}"
  loopback: >-
    Diese Adresse geht nur auf diesem Computer. Für ein anderes Gerät starte Punball mit --host
    0.0.0.0 und öffne die Adresse, die es ausgibt.
  invite:
    title: Einladungslink
    about: Wer zuerst damit beitritt, spielt.
    elsewhere: >-
      Der Einladungslink liegt in dem Browser, der dieses Spiel begonnen hat. Öffne das Spiel dort
      oder beginne ein neues.
  watch:
    title: Zuschaulink
    about: Damit können alle zuschauen, aber nicht spielen.
  party:
    title: Turnierlink
    about: Damit können alle beim Turnier mitmachen.
  map:
    title: Kartenlink
    about: >-
      Damit können alle diese Karte spielen oder eine Kopie umbauen. Er gilt 90 Tage, nachdem sie
      zuletzt geteilt oder gespielt wurde.
  private:
    summary: In anderem Browser weiterspielen
    title: Privater Link
    about: Wer ihn öffnet, spielt als du. Behalte ihn für dich.
    copy: Für mich kopieren
    copied: Dein Platz ist kopiert
    warning: >-
      Füge ihn nur in einen eigenen Browser ein. Willst du das Spiel jemandem zeigen, kopiere den
      Zuschaulink.

desk:
  armies: Armeen
  turns: Züge
  noTurns: Noch keine.
  hint: Wähle einen, um ihn noch mal zu sehen.
  turn: "Zug {number, number}, {name}: {summary}"
