title: Eine geteilte Karte
fetching: Karte wird geladen …
picture: Die Karte mit beiden Armeen in Startaufstellung
gone: Karte nicht gefunden
askAgain: Bitte die Person, die sie gezeichnet hat, sie noch mal zu teilen.
drawOwn: Eigene Karte zeichnen

play:
  bot: Gegen den Bot
  friend: Freund einladen
  local: Zu zweit am Gerät
  solo: Lösen
remix: Umbauen
saveFile: Speichern

summary:
  size: "{width, number} × {height, number} Kästchen"
  armies: "{blue, number} gegen {red, number}"
  baseHits: Basis fällt nach {hits, plural, one {einem Treffer} other {# Treffern}}
  turnLimit: "{turns, plural, one {ein Zug} other {höchstens # Züge}}"
  still: ein Solo-Rätsel
  par: Par {par, number}
