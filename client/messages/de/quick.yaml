status:
  searching: Gegner wird gesucht …
  offline: Offline, neuer Versuch …
  unanswered: Keine Antwort, neuer Versuch …
  busy: Server voll, neuer Versuch …
  found: Gegner gefunden!
  cancelled: Zu spät zum Stoppen. Jemand wartet!
  away: Gegner gefunden, während du weg warst.
foundSpoken: Gegner gefunden. Dein Blitzspiel öffnet sich gleich.

cancel: Stopp
play: Spielen
resign: Aufgeben
see: Öffnen

stopped:
  cancelled: Die Suche ist gestoppt.
  otherGame: Die Suche ist gestoppt, denn du hast Gesellschaft.
  idle: Die Suche ist gestoppt, denn du warst wohl weg.

page:
  title: "Blitzspiel: {game}"
  idle: Gegen Unbekannt
  find: Gegner suchen
  nobody: Gerade wartet sonst niemand, es kann also etwas dauern.
  trouble: Solange der Server nicht antwortet, lässt sich niemand finden.
  newcomer: Neu in diesem Spiel?
  newcomerAdvice: >-
    Mach erst eine kurze Lektion. Die Suche beginnt danach, deine Uhr läuft also noch nicht.
  learn: Erst lernen
  skip: Gleich los
  underWay: Deine Partie läuft
  underWayAdvice: Die Uhr tickt. Spiel zu Ende oder gib auf, bevor du eine neue suchst.
  backToMatch: Zurück zur Partie

terms:
  watched: Bei diesen Spielen können alle zuschauen.
  clock: "{span} pro Zug. Wer den ersten verpasst, verliert."
  someClock: Züge laufen auf Zeit. Wer den ersten verpasst, verliert.
  names: Ihr bekommt beide erfundene Namen.

meanwhile:
  title: Während du wartest
  about: Die Suche läuft weiter. Dein Spiel bleibt erhalten.
  mission: Mission spielen
  watch: Zuschauen
  otherGame: Jemand möchte {game} spielen

after:
  another: Neuer Gegner
  back: Wo ich war
