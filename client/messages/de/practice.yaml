howToPlay: So geht {game}
skip: Weiter
startAgain: Lektion neu beginnen
title: Übung
heading: "{number, number} von {count, number}: {title}"

server:
  retrying: Der Server ist nicht erreichbar. Neuer Versuch …
  blocked: Dieses Netz blockiert die Live-Verbindung. Neuer Versuch …
  outdated: Diese Seite ist veraltet. Lade sie neu, dann geht es weiter.

land: Halte irgendwo im Grünen und drück dann „Hierhin“.
move:
  title: Bewegen
  hint: Panzer antippen, dann Bewegen. Zieh nach unten, wie bei einer Schleuder.
strike:
  title: Schießen
  hint: Panzer antippen, dann Schießen. Zieh gerade vom roten Panzer weg.
timing:
  title: Timing
  hint: Sie sind weit weg. Wähle Schießen, zieh voll durch, lass bei Grün los.
cover:
  title: Deckung
  hint: Der Baum stoppt deinen Schuss. Fahr an ihm vorbei und schieß dann.
  clear: Freie Bahn. Panzer antippen, dann Schießen.
boats:
  title: Boote
  board: Tippe auf deinen Soldaten, dann auf „An Bord“.
  fetch: Das Boot ist zu weit weg. Fahr es zurück zu deinem Soldaten.
  cross: Tippe auf das Boot und bewege es ans andere Ufer.
  land: Boot antippen, dann „Soldat an Land“. Zieh, um auszusteigen.
first:
  title: Ein Probeschuss
  hint: Panzer antippen, dann Schießen. Zieh von Rot weg, lass bei Grün los.

feedback:
  ownBase: Das war deine eigene Basis. Der Strich geht in die Gegenrichtung.
  theirBase: Das war ihre Basis. Ziel diesmal auf einen roten Panzer.
  cover: Der Baum war im Weg. Fahr weiter, bis du freie Bahn hast.
  outOfRange: Kein roter Panzer in Reichweite. Fahr näher heran und schieß dann.
  short: Gut gezielt, aber zu kurz. Zieh bis zum gepunkteten Ring.
  wide: Daneben. Zieh gerade vom roten Panzer weg.
  mistimed: >-
    {grade, select, early {Zu früh losgelassen, das kostet Reichweite. Warte auf Grün.} other {Zu
    spät losgelassen, das kostet Reichweite. Lass bei Grün los.}}
  mistimedHit: >-
    {grade, select, early {Treffer, aber zu früh losgelassen. Nächstes Mal bei Grün!} other
    {Treffer, aber zu spät losgelassen. Nächstes Mal bei Grün!}}

passed: >-
  {grade, select, early {Geschafft, wenn auch zu früh. Bei Grün hast du volle Reichweite.} late
  {Geschafft, wenn auch zu spät. Bei Grün hast du volle Reichweite.} other {Gut gemacht!}}

lost:
  title: Diesmal nicht
  base: Du hast deine eigene Basis zerstört, und damit ist die Runde verloren.
  quiet: >-
    {turns, plural, one {# Zug lang wurde nichts getroffen, und damit endet eine Runde.} other {#
    Züge lang wurde nichts getroffen, und damit endet eine Runde.}}
  other: Die Runde war vor der Lektion zu Ende.

finished:
  title: Du bist bereit
  goal: Triff die rote Basis so oft, wie Punkte darunter stehen, oder zerstöre ihre ganze Armee. Pass auf deine Einheiten auf!
  missions: Missionsheft öffnen
  play: Gegen den Bot
