button:
  ask: Sag mir, wenn ich dran bin
  busy: Moment …
  "on": Zughinweise sind an
  onHint: Zum Ausschalten drücken

turnedOn: Zughinweise sind an. Bist du weg, wenn du drankommst, sagt dir dieses Gerät Bescheid.
turnedOff: Zughinweise sind aus.

trouble:
  notOn: Hinweise sind nicht an
  stillOn: Hinweise sind noch an
  denied: >-
    Dieser Browser blockiert Benachrichtigungen von dieser Website. Erlaube sie in den Einstellungen
    der Website, über das Symbol neben der Adresse, und versuch es noch mal. In einem privaten
    Fenster geht das vielleicht gar nicht.
  unanswered: >-
    Der Browser fragt nach, bevor eine Website Benachrichtigungen senden darf. Versuch es noch mal
    und wähle „Erlauben“ oder „Zulassen“.
  noService: >-
    Dieser Browser konnte sich nicht bei seinem Benachrichtigungsdienst anmelden. Vielleicht ist er
    offline, das Fenster ist privat oder Push-Nachrichten sind aus.
  meanwhile: Dein Spiel bleibt erhalten, und die Startseite zeigt, wann du dran bist.
  again: Noch mal

nudge:
  button: Anstupsen
  line: Du bist dran in unserer Partie {game}!
  about: >-
    Schick das der anderen Seite. Der Link öffnet ihren Platz in dem Browser, in dem sie spielt.
  label: Die Nachricht
