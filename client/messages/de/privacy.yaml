summary: >-
  Es gibt keine Konten, Cookies, Werbung oder Tracker. Ein Name ist freiwillig und muss nicht dein
  echter sein.

keptFor: "Wie lange:"
seenBy: "Wer es sieht:"
days: "{days, plural, one {# Tag} other {# Tage}}"
hours: "{hours, plural, one {# Stunde} other {# Stunden}}"

server:
  title: Auf dem Server
  host: >-
    Wer diese Website betreibt, kann all das lesen, und in Sicherungskopien bleibt es vielleicht
    länger.

games:
  title: Deine Spiele
  kept: "{days, plural, one {# Tag} other {# Tage}} nach dem letzten Zug"
  what: >-
    Die Namen beider Seiten und die Züge. Ein Spiel ohne Züge und ohne Einladung kann schon nach
    {hours, plural, one {# Stunde} other {# Stunden}} verschwinden.
  who: >-
    Alle, die den Link zum Spiel haben. Ein Blitzspiel steht mit erfundenen Namen für alle zum
    Zuschauen in einer Liste.

leaderboard:
  title: Die Bestenliste
  kept: bis zur Löschung
  what: >-
    Für jeden gewerteten Lauf gegen den Bot: dein Name, Punkte, Runde und Karte, und wann du das
    erreicht hast.
  who: Alle.

parties:
  title: Turniere
  what: >-
    Dein Name, deine Punkte und gegen wen du gespielt hast. Jede Partie wird wie jedes andere Spiel
    gespeichert.
  who: Alle, die den Turniercode haben.

maps:
  title: Karten, die du teilst
  what: >-
    Die Karte und ihr Name, aber nicht, wer sie gezeichnet hat. Wird sie geteilt oder gespielt,
    beginnt die Frist von vorn.
  who: Alle, die den Link zur Karte oder zu einem Spiel darauf haben.

daily:
  title: Das Tagesblatt
  kept: bis zu {days, plural, one {# Tag} other {# Tage}}
  what: >-
    Wenn du im ersten Versuch gewinnst: welches Spiel es war und wie viele Züge du gebraucht hast.
  who: Alle sehen die Summen, ohne Namen.

notices:
  title: Zughinweise
  kept: so lange wie das Spiel
  what: >-
    Wenn du sie einschaltest: die Adresse, unter der dein Browser Hinweise empfängt. Beim
    Ausschalten wird sie gelöscht.
  who: >-
    Niemand sonst, der spielt. Hinweise laufen verschlüsselt über den Push-Dienst deines Browsers.

address:
  title: Deine Netzwerkadresse
  kept: je nach Website
  what: >-
    Sie liegt im Arbeitsspeicher, damit die Nutzung fair bleibt, und die Protokolle der Website
    können sie mit den Seiten festhalten, die du öffnest. Ein Spiel gegen den Bot speichert einen
    kurzen Code daraus, den sich Tausende Adressen teilen.
  who: Niemand sonst, der spielt.

browser:
  title: In diesem Browser
  kept: bis du es löschst

seats:
  title: Deine Plätze
  what: >-
    Die geheimen Schlüssel zu deinen Spielen, Einladungen und Turnieren, der letzte Stand jedes
    Spiels und jeder noch nicht gesendete Zug. Die Startseite vergisst ein Spiel, das der Server
    nicht mehr hat.
  who: >-
    Alle, die diesen Browser benutzen. Ein Schlüssel wird an den Server gesendet, der nur seinen
    Fingerabdruck speichert.

records:
  title: Dein Name und deine Rekorde
  what: >-
    Dein Name, deine Einstellungen, Rekorde und Sterne, deine Tagesserie und die Karten, die du
    zeichnest.
  who: >-
    Alle, die diesen Browser benutzen. Dein Name wird gesendet, wenn du ein Spiel beginnst oder
    einem beitrittst, und eine Karte, wenn sie geprüft, gespielt oder geteilt wird.

removal:
  title: Löschen lassen
  server: >-
    Soll ein Spiel oder sollen deine Zeilen in der Bestenliste gelöscht werden, wende dich an die
    Person, die diese Website betreibt. Schick ihr den Link zum Spiel oder den Namen aus den Zeilen.
    Turniere und geteilte Karten verschwinden von selbst.
  browser: >-
    Um diesen Browser zu leeren, lösche in seinen Einstellungen die Daten dieser Website. Deine
    Plätze, Rekorde und gezeichneten Karten sind dann für immer weg.
