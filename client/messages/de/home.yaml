motto: Spiele von den letzten Seiten im Heft
play:
  bot: Gegen den Bot
  local: Zu zweit am Gerät
  friend: Freund einladen
usualGame: Zurück zum üblichen Spiel
moreOf: Mehr {game}
rules: Regeln

setUp:
  title: Eine Partie {game}
  play: Spielen
  bot: Gegen Bot
  local: Zu zweit
  friend: Per Link
  solo: Allein
  name: Dein Name, wenn du magst
  start: Los

inbox:
  label: Offene Spiele und Ergebnisse
  title: Weiterspielen
  putAway: Frühere Spiele
  showAll: Alle {count, number} zeigen
  showMore: Mehr zeigen
  showFewer: Weniger zeigen
  dismiss: Ausblenden
  restore: Zurückholen
  undo: Rückgängig
  offline: Offline, neuer Versuch …
  unanswered: Keine Antwort, neuer Versuch …
  tabTitle: ({count, number}) {site}
  turns: Du bist in {count, plural, one {# Spiel} other {# Spielen}} dran.

  versus: "{blue} gegen {red}"
  noGuest: Noch kein Gast
  unknown: Gespeichertes Spiel

  status:
    undelivered: Dein Zug zählte nicht
    yourTurn: Du bist dran
    theirTurn: Gegner ist dran
    turnOf: "{name} ist dran"
    roundWon: Runde gewonnen. Weiter?
    inviting: Wartet auf einen Gast
    offer: Will Revanche
    asked: Du willst Revanche
    won: Gewonnen!
    lost: Verloren.
    drawn: Unentschieden.
    wonOnTime: Auf Zeit gewonnen!
    lostOnTime: Auf Zeit verloren.
    abandoned: Weggelegt, ohne Sieg.
    wonBy: "{name} hat gewonnen."
    rematch: Revanche?
    outdated: Zum Ansehen neu laden

  caption: "{game}: {caption}"

  left:
    seconds: noch {count, number} s
    minutes: noch {count, number} Min.
    hours: "{count, plural, one {noch # Std.} other {noch # Std.}}"

  age:
    now: gerade eben
    minutes: "{count, plural, one {vor # Min.} other {vor # Min.}}"
    hours: "{count, plural, one {vor # Std.} other {vor # Std.}}"
    days: "{count, plural, one {vor # Tag} other {vor # Tagen}}"
