unreachable: Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch mal.
unknown: Das hat nicht geklappt. Lade die Seite neu und versuch es noch mal.

byCode:
  bad_map: Diese Datei ist keine spielbare Karte.
  bad_options: >-
    Mit dieser Auswahl lässt sich kein Spiel starten. Lade die Seite neu und wähle noch mal.
  bad_subscription: Die Hinweise dieses Browsers lassen sich hier nicht nutzen.
  bad_timing: >-
    Die Verbindung hat beim Ausholen gestockt, darum zählt das nicht. Versuch es noch mal.
  foreign_origin: >-
    Diese Seite liegt nicht unter der Adresse des Spiels, darum antwortet ihr der Server nicht. Wenn
    du die Website betreibst, lass den Proxy den Host-Header weitergeben oder setze --public-url.
  full: Der Server hat keinen Platz für ein weiteres Spiel. Versuch es später noch mal.
  headers_too_large: >-
    Dieser Browser schickt zu viele Cookies an diese Adresse. Lösche sie und versuch es noch mal.
  illegal: Das erlauben die Regeln nicht.
  malformed: Das hat der Server nicht verstanden. Lade die Seite neu und versuch es noch mal.
  newer_format: Der Server wird gerade aktualisiert. Versuch es gleich noch mal.
  no_client: Der Server ist noch nicht bereit. Versuch es später noch mal.
  no_press: >-
    Die Verbindung ist beim Ausholen abgerissen, darum zählt das nicht. Versuch es noch mal.
  no_such_entrant: Diese Person ist nicht in diesem Turnier.
  no_such_map: Diese Karte gibt es nicht.
  no_such_party: Kein Turnier hat diesen Code. Prüfe ihn und versuch es noch mal.
  no_such_room: Dieses Spiel gibt es nicht mehr.
  no_such_run: Dieser Lauf steht nicht in der Bestenliste.
  not_entrant: Du bist diesem Turnier nicht beigetreten.
  not_found: >-
    Der Server kennt die Anfrage dieser Seite nicht. Lade die Seite neu und versuch es noch mal.
  not_host: Das darf nur die Turnierleitung.
  not_seated: Bei dieser Partie schaust du nur zu.
  not_your_turn: Die andere Seite ist dran.
  party_closed: Dieses Turnier ist vorbei oder fast vorbei, darum kann niemand mehr beitreten.
  rate_limited: Das war viel auf einmal. Warte kurz und versuch es dann noch mal.
  seat_taken: Der Platz ist schon besetzt. Zuschauen kannst du trotzdem.
  short_pull: Zieh weiter, bevor du loslässt.
  stale: Das Spiel war schon weiter, darum zählt das nicht.
  too_large: >-
    Diese Datei ist viel zu groß für eine Karte. Eine Karte ist eine kleine Textdatei, die auf .json
    endet.
  too_slow: Die Verbindung ist gerade zu langsam. Versuch es noch mal.
  unavailable: Der Server hat Schwierigkeiten. Versuch es gleich noch mal.
  wrong_invite: Diese Einladung gehört nicht zu diesem Spiel. Lass dir den Link noch mal schicken.
  wrong_method: Der Server wird gerade aktualisiert. Versuch es gleich noch mal.
  wrong_token: Dieses Gerät hat keinen Platz in diesem Spiel.

byReason:
  abandon_needs_friend: Weglegen lässt sich nur ein Spiel mit Einladung.
  abandon_on_own_turn: Du bist dran, das Spiel stockt also nicht.
  abandon_too_soon: >-
    Warte noch ein bisschen. In {minutes, plural, one {# Minute} other {# Minuten}} kannst du das
    Spiel weglegen.
  abandon_with_clock: Dieses Spiel hat eine Uhr. Ist die andere Seite weg, endet es von selbst.
  entrant_removed: Die Turnierleitung hat dich aus diesem Turnier entfernt.
  host_token: Du hast dieses Spiel begonnen, der andere Platz ist für deinen Gast.
  invite_withdrawn: Dieses Spiel wurde weggelegt. Bitte um eine neue Einladung.
  log_full: >-
    Dafür gab es in dieser Runde schon zu viele Änderungen. Weiterspielen kannst du trotzdem.
  match_not_over: Revanche kannst du erst nach der Partie fordern.
  match_over: Die Partie ist vorbei.
  name_blocked: In diesem Namen steckt ein Wort, das hier nicht erlaubt ist. Wähle einen anderen.
  name_character: >-
    In diesem Namen steckt ein Zeichen, das sich nicht anzeigen lässt. Tippe ihn neu ein.
  name_too_long: Ein Name hat höchstens {most, plural, one {# Zeichen} other {# Zeichen}}.
  names_are_fixed: In diesem Spiel lassen sich Namen nicht ändern.
  naming_other_side: Du kannst nur deine eigene Seite benennen.
  naming_out_of_turn: Solange die Uhr läuft, kannst du deinen Namen nur ändern, wenn du dran bist.
  no_rematch_in_party: Im Turnier gibt es keine Revanche.
  no_rematch_unjoined: Diesem Spiel ist niemand beigetreten, darum gibt es keine Revanche.
  no_such_room: >-
    Dieses Spiel gibt es nicht mehr. Ein Spiel bleibt nach dem letzten Zug {days, plural, one {#
    Tag} other {# Tage}} erhalten, oder ein paar Stunden, wenn niemand gezogen hat.
  not_started: Die Partie beginnt, sobald dein Gast da ist.
  party_full: Dieses Turnier ist voll.
  resigning_other_side: Du kannst nur für deine eigene Seite aufgeben.
  too_many_new_rooms: >-
    Aus deinem Netz wurden gerade sehr viele Spiele gestartet. Warte kurz und versuch es dann noch
    mal.
  too_many_wrong_codes: >-
    Aus deinem Netz kamen zu viele falsche Codes. Warte eine Minute und versuch es dann noch mal.

  already_aboard: Ein Passagier kann nicht umsteigen.
  boat_blocked: Deckung oder eine Basis versperrt den Weg zum Boot.
  boat_cannot_fire: Ein Boot kann nicht schießen.
  boat_full: >-
    Das Boot ist voll: Es hat Platz für {seats, plural, one {# Passagier} other {# Passagiere}}.
  boat_too_far: >-
    Das Boot ist mehr als {reach, plural, one {# Kästchen} other {# Kästchen}} entfernt.
  cannot_board: Nur Soldaten und Panzer können an Bord gehen.
  enemy_unit: Diese Einheit gehört der Gegenseite.
  must_land: Wähle erst einen Punkt auf der Spur.
  no_streak: "Es gibt keine Spur zum Halten: Bewege erst eine Einheit."
  no_such_unit: Diese Einheit ist nicht auf dem Blatt.
  not_your_boat: Das ist keins deiner Boote.
  off_the_green: "Dort kann die Einheit nicht halten: Wähle einen Punkt im Grünen."
  passenger_cannot_fire: Ein Passagier kann nicht schießen.
  round_not_won: Gewinne erst die Runde.
  round_over: Die Runde ist vorbei.
  unranked_run: Dieser Lauf ist eine Übung, es gibt also nichts einzutragen.

  map_not_served: Dieses Blatt ist nicht mehr auf diesem Server.
  maps_full: >-
    Dieser Server hat gerade keinen Platz für eine weitere geteilte Karte. Speichere deine als Datei
    oder versuch es später noch mal.
  no_shared_map: >-
    Diese Karte ist weg, oder der Link ist unvollständig. Eine geteilte Karte bleibt {days, plural,
    one {# Tag} other {# Tage}} erhalten, nachdem sie zuletzt geteilt oder gespielt wurde.
  no_solution: Zu dieser Karte gibt es keine Lösung zum Zeigen.
  no_such_day: >-
    Für diesen Tag gibt es kein Blatt. Jedes Blatt erscheint an seinem Tag und bleibt etwa einen
    Monat.
  sheet_not_made: Das Blatt dieses Tages ließ sich nicht zeichnen. Versuch es gleich noch mal.
  solo_needs_still: Diese Karte ist für zwei Seiten, allein lässt sie sich nicht spielen.
  solution_secret: Die Lösung bleibt geheim, bis der Tag auf der ganzen Welt vorbei ist.
  still_needs_solo: Diese Karte ist ein Solo-Rätsel und lässt sich nur allein spielen.

  must_place: Setz erst alle Kugeln, bevor du eine schiebst.
  must_slide: "Alle deine Kugeln liegen: Schieb eine davon."
  not_a_neighbour: Eine Kugel rutscht auf einer Gitterlinie zum nächsten Punkt.
  not_your_ball: Auf diesem Punkt liegt keine Kugel von dir.
  off_the_board: Dieser Punkt liegt nicht auf dem Brett.
  point_taken: Auf diesem Punkt liegt schon eine Kugel.

byMapFault:
  file_empty: Die Datei ist leer.
  file_too_deep: Die Klammern dieser Datei sind viel tiefer verschachtelt als bei einer Karte.
  file_too_large: >-
    Diese Datei ist zu groß für eine Karte. Eine Karte ist eine Textdatei mit höchstens {kib,
    number} KB, die auf .json endet.
  not_an_object: >-
    Diese Datei ist keine Karte. Eine Karte ist ein einzelnes JSON-Objekt in geschweiften Klammern.
  not_text: >-
    Diese Datei ist keine Karte oder nicht als UTF-8 gespeichert. Zeile {line, number} lässt sich
    nicht als Text lesen.

  json_comma: "Zeile {line, number}, Spalte {column, number}: ein Komma zu viel."
  json_comment: "Zeile {line, number}, Spalte {column, number}: JSON kennt keine Kommentare."
  json_quotes: >-
    Zeile {line, number}, Spalte {column, number}: JSON braucht gerade doppelte Anführungszeichen
    (").
  json_syntax: >-
    Zeile {line, number}, Spalte {column, number}: Das ist kein JSON, und darin sind Karten
    geschrieben.
  json_unclosed: >-
    Zeile {line, number}, Spalte {column, number}: Die Datei endet, bevor ihre Klammern geschlossen
    sind.

  broken_unicode: "{path}: Dieser Text enthält ungültiges Unicode."
  count_range: "{path}: Hier muss ein Wert von 1 bis {most, number} stehen."
  expected_boolean: "{path}: Hier muss true oder false stehen, ohne Anführungszeichen."
  expected_integer: "{path}: Hier muss eine ganze Zahl stehen, ohne Anführungszeichen."
  expected_length: >-
    {path}: Hier muss eine Liste mit {length, plural, one {# Eintrag} other {# Einträgen}} stehen.
  expected_list: "{path}: Hier muss eine Liste stehen, in eckigen Klammern."
  expected_number: "{path}: Hier muss eine Zahl stehen, ohne Anführungszeichen."
  expected_object: "{path}: Hier muss ein Objekt stehen, in geschweiften Klammern."
  expected_text: "{path}: Hier muss Text stehen, in doppelten Anführungszeichen."
  field_missing: "{path}: Dieses Feld fehlt."
  field_repeated: "{path}: Dieses Feld kommt doppelt vor."
  number_range: "{path}: Zahlen müssen innerhalb von ±{most, number} liegen."
  unknown_kind: "{path}: {value} ist keiner der Werte {allowed}."
  unknown_side: "{path}: {value} ist weder 0 noch 1."

  base_off_sheet: "{path}: Die Basis liegt nicht auf dem Blatt."
  bases_overlap: "{path}: Die Basis überlappt die andere."
  map_format: "{path}: Diese Version von Punball liest nur Karten im Format 1 bis {format, number}."
  map_name_blocked: >-
    Im Namen der Karte steckt ein Wort, das hier nicht erlaubt ist. Wähle einen anderen.
  map_name_character: "{path}: {character} ist ein Steuerzeichen."
  map_name_length: >-
    {path}: Der Name einer Karte hat 1 bis {most, plural, one {# Zeichen} other {# Zeichen}}.
  sheet_size: >-
    {path}: Ein Blatt misst in jeder Richtung 1 bis {most, plural, one {# Kästchen} other {#
    Kästchen}}.

  circle_or_polygon: "{path}: Eine Form hat entweder circle oder polygon."
  circle_radius: "{path}: Der Radius muss größer als 0 sein."
  polygon_corners: "{path}: Ein polygon braucht mindestens 3 verschiedene Ecken."
  polygon_crosses: "{path}: Der Umriss kreuzt oder berührt sich bei [{x}, {y}]."
  too_many_shapes: >-
    {path}: {count, plural, one {# Form} other {# Formen}}, eine Karte hat aber höchstens {most,
    number}.
  too_many_vertices: >-
    {path}: {count, plural, one {# Ecke} other {# Ecken}}, eine Karte hat aber höchstens {most,
    number}.

  army_size: >-
    {path}: Seite {side, number} hat {count, plural, =0 {keine Einheiten} one {# Einheit} other {#
    Einheiten}}, erlaubt sind 1 bis {most, number}.
  boat_on_land: "{path}: Das Boot {unit} liegt nicht im Wasser."
  only_boats: >-
    {path}: Seite {side, number} braucht einen Soldaten, Panzer oder Jet, denn Boote schießen nicht.
  unit_id: >-
    {path}: Eine id besteht aus 1 bis 16 Buchstaben, Ziffern, _ oder - und beginnt mit einem
    Buchstaben oder einer Ziffer.
  unit_id_taken: "{path}: {unit} ist schon an {other} vergeben."
  unit_in_water: "{path}: {unit} steht im Wasser, ohne Brücke darunter."
  unit_off_sheet: "{path}: {unit} steht nicht ganz auf dem Blatt."
  unit_overlaps: >-
    {path}: {unit} überlappt {obstacle, select, tree {den Baum} rock {den Felsen} ridge {den Grat}
    ruin {die Ruine} base {die Basis} other {die Deckung}} bei {other}.
  units_overlap: "{path}: {unit} überlappt {obstacle} bei {other}."
