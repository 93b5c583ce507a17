loading:
  finding: Seite wird gesucht …
  slow: Der Server ist noch nicht erreicht …
  slowAdvice: Prüfe deine Verbindung. Das Spiel öffnet sich von selbst, sobald es geht.
  blocked: Die Live-Verbindung ist blockiert
  blockedAdvice: >-
    Der Server antwortet, aber unterwegs blockiert etwas die WebSockets, die das Spiel braucht.
    Probier ein anderes Netz oder schalte VPN oder Proxy aus. Kann hier niemand spielen, sag der
    Person Bescheid, die diese Website betreibt.
  blockedCure: >-
    Falls du das bist: Ein Proxy muss die Header Host und Upgrade weitergeben, und Punball braucht
    vielleicht --public-url {url}
  seatKept: Dein Platz bleibt dir.
  actionKept: Dein Platz bleibt dir, und dein letzter Zug wartet aufs Senden.

failure:
  gone: Dieses Blatt ist weg
  goneAdvice: >-
    Der Link ist falsch getippt, oder sein Spiel wurde weggeworfen. Ein Spiel bleibt 7 Tage
    erhalten, oder ein paar Stunden, wenn niemand gezogen hat.
  outdated: Diese Seite ist veraltet
  outdatedAdvice: >-
    Dieses Spiel nutzt etwas, das die Seite noch nicht kennt. Lade sie neu, dann ist sie aktuell.
  noMap: Die Karte ließ sich nicht laden

invitation:
  label: Einladung
  from: "{host} lädt dich zu {game} ein"
  fromUnnamed: Jemand lädt dich zu {game} ein
  own: Das ist deine eigene Einladung. Nimmst du sie an, spielt dieser Tab gegen {host}.
  learn: Neu? Mach eine kurze Lektion
  learnFirst: Lernen, dann spielen
  join: Mitspielen
  watch: Nur zuschauen
  backToSeat: Zu meinem Platz

watching:
  noSeat: Zu diesem Link gehört hier kein Platz, du schaust also zu.
  usedInvite: Der Platz ist besetzt, du schaust zu. Zum Spielen lass dich neu einladen.
  wrongInvite: Die Einladung ist unvollständig oder für ein anderes Spiel. Frag noch mal nach.

undelivered: >-
  {action, select, resign {Du hast nicht aufgegeben. {why}} abandon {Das Spiel wurde nicht
  weggelegt. {why}} rematch {Deine Antwort zur Revanche zählte nicht. {why}} name {Dein neuer Name
  wurde nicht gespeichert. {why}} bank {Deine Punkte wurden nicht eingetragen. {why}} continue {Dein
  „Weiter“ zählte nicht. {why}} retire {Dein Lauf wurde nicht beendet. {why}} other {Dein letzter
  Zug wurde nicht gespielt. {why}}}
tooLate: Die Zeit war abgelaufen.
movedOn: Das Spiel war schon weiter.
tooManyWaiting: Zu viel wartet aufs Senden. Versuch es noch mal, wenn du wieder verbunden bist.
