# sheet Blatt · map Karte · square Kästchen · side Seite · turn Zug · round Runde · match Partie
# skirmish Gefecht · battle Schlacht · run Lauf · party Turnier · quick match Blitzspiel
# unit Einheit · Units Truppe · tank Panzer · boat Boot · base Basis · cover Deckung · ridge Grat
# Move Bewegen · Strike Schießen · Board An Bord · pull ziehen · let go loslassen · power Kraft
# stroke Strich · streak Spur · daily sheet Tagesblatt · daily streak Serie · puzzle Rätsel
# clock Uhr · seat Platz · invited friend Gast · host Turnierleitung · turn notice Zughinweis
# resign aufgeben · put away weglegen · bank eintragen · leaderboard Bestenliste · rematch Revanche
# ball Kugel · board Brett · place setzen · slide schieben · row Zeile · winning line Reihe

blue: Blau
red: Rot
theBot: Bot

back: Zurück
close: Schließen
done: Fertig
home: Startseite
privacy: Was über dich gespeichert ist
reload: Neu laden
save: Speichern
tryAgain: Noch mal

number: "{value, number}"
list: "{earlier}, {last}"
pageTitle: "{page} · {site}"

language: Sprache
languageNotLoaded: Diese Sprache konnte nicht geladen werden. Prüf deine Verbindung.
