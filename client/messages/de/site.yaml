description: >-
  Der Bleistiftkrieg von den letzten Seiten im Schulheft. Spiel gegen Freunde oder den Bot, live in
  deinem Browser.
invitation: >-
  Der Bleistiftkrieg von den letzten Seiten im Schulheft. Spiel mit oder schau live zu.
picture: Blaue und rote Buntstiftarmeen auf Karopapier

noScript: Punball braucht JavaScript, um seine Blätter zu zeichnen.
tooOld: Dieser Browser ist zu alt
tooOldAdvice: >-
  Punball braucht Chrome 111, Firefox 115, Safari 16.4 oder etwas Neueres. Aktualisiere diesen
  Browser oder öffne denselben Link in einem anderen.

noSuchPage: Seite nicht gefunden
noSuchPageAdvice: "Prüfe den Link: Vielleicht fehlt ein Buchstabe."
broken: Der Stift ist abgebrochen
brokenAdvice: >-
  Auf dieser Seite ist etwas schiefgegangen. Deine Spiele sind sicher, und Neuladen sollte helfen.
notLoaded: >-
  Dieser Teil des Spiels ließ sich nicht laden. Prüfe deine Verbindung und lade neu. Nichts geht
  verloren.
startNewGame: Neues Spiel starten
