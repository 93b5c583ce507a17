learn: Probier’s aus, in einer Minute

win:
  title: Gewinnen
  goal: >-
    Triff die andere Basis {hits, plural, one {einmal} other {#-mal}} (auf einem kleinen Blatt
    seltener) oder zerstöre alle Soldaten, Panzer und Jets der Gegenseite, auch die Passagiere.
  turns: >-
    Blau beginnt, dann geht es abwechselnd. Ein Zug ist eine Aktion einer Einheit: schießen, sich
    bewegen oder an Bord gehen. Du kannst jederzeit aufgeben.

pull:
  title: Ziehen und abpassen
  aim: >-
    Tippe eine Einheit an und wähle Bewegen oder Schießen. Drück irgendwo und zieh vom Ziel weg, wie
    bei einer Schleuder. Je weiter du ziehst, bis zum gepunkteten Ring, desto länger wird der
    Strich.
  timing: >-
    Lass los, wenn die Perle auf Grün ist. Zu früh oder zu spät kostet bis zu {loss, number,
    percent} der Reichweite und lenkt den Strich um bis zu {wobble, number}° ab. Grün kommt immer
    wieder, also lass dir Zeit.
  cancel: Zum Abbrechen lässt du im kleinen Ring los. Das kostet keinen Zug.

strike:
  title: Schießen
  hit: >-
    Ein Strich endet am ersten Ding, das im Weg ist. Ein Soldat, Panzer oder Jet wird zerstört, eine
    Basis bekommt einen Treffer. Ein Boot hält ihn nur auf. Wer schießt, bleibt stehen.
  friendlyFire: >-
    Du kannst auch eigene Einheiten zerstören und deine eigene Basis treffen. Dafür bekommt niemand
    Punkte.

cover:
  title: Deckung
  what: >-
    Bäume, Felsen, Grate und Ruinen sind Deckung. Sie stoppt jeden Schuss und jede Einheit außer dem
    Jet. Zerstören lässt sie sich nicht.
  water: Wasser und Brücken sind keine Deckung, Schüsse fliegen also darüber hinweg.

move:
  title: Bewegen
  streak: >-
    Beim Bewegen entsteht eine schwarze Spur, und dann gibt es kein Zurück: Halte irgendwo, wo sie
    grün ist, oder bleib stehen. Durch Einheiten darfst du hindurch, aber nicht auf einer halten.
  path: >-
    Für Soldaten und Panzer endet der Weg an Deckung, an jeder Basis und an Wasser ohne Brücke.

jets:
  title: Jets
  text: >-
    Ein Jet fliegt über alles. Landen muss er auf freiem Land oder einer Brücke: nie auf Wasser,
    Deckung, einer Basis oder einer anderen Einheit.

boats:
  title: Boote
  sail: >-
    Ein Boot bleibt im Wasser und fährt unter Brücken durch. Es kann nicht schießen und ist
    unverwundbar.
  board: >-
    Ein Soldat oder Panzer kann an Bord eines eigenen Boots gehen, wenn es höchstens {reach, plural,
    one {# Kästchen} other {# Kästchen}} entfernt ist und weder Deckung noch Basis dazwischen liegt.
    Ein Boot hat Platz für {seats, number}.
  passengers: >-
    Passagiere können nicht schießen, nicht getroffen werden und nicht umsteigen. Von Bord geht es
    mit Bewegen, über höchstens {reach, plural, one {# Kästchen} other {# Kästchen}} Wasser.

army:
  title: Die Armee
  unit: Einheit
  moves: Weg
  fires: Schuss
  points: Punkte
  kind: "{kind, select, soldier {Soldat} tank {Panzer} jet {Jet} other {Boot}}"
  never: nie
  none: keine
  score: >-
    Reichweiten zählen in Kästchen. Du bekommst die Punkte jeder Einheit, die du zerstörst, {base,
    number} für einen Treffer auf die andere Basis und {win, number} + {perRound, number} × Runde
    für einen Sieg.

quiet:
  title: Wenn niemand trifft
  limit: >-
    Eine Runde endet auch, wenn {turns, plural, one {# Zug} other {# Züge}} lang, beide Seiten
    zusammengezählt, keine Einheit zerstört und keine Basis getroffen wird.
  count: >-
    Es gewinnt die Seite, die mehr übrig hat. Zähle die Punkte ihrer Einheiten zusammen, dazu {base,
    number} für jeden Treffer, den ihre Basis noch aushält. Bei Gleichstand ist es unentschieden.

small:
  title: Kleine Blätter
  skirmish: >-
    Ein Gefecht ist eine kurze Runde auf einem kleinen Blatt mit wenigen Einheiten. Die Kringel
    unter einer Basis zeigen, wie viele Treffer sie aushält. Gegen den Bot wählst du seine Stärke,
    und nichts wird gewertet.
  limit: >-
    Ein Gefecht hat ein Zuglimit. Ist es erreicht, gewinnt die Seite, die mehr übrig hat, gezählt
    wie oben. Bei Gleichstand gewinnt, wer näher an die andere Basis vorgerückt ist, und ist auch
    das gleich, ist es unentschieden. Früh gewonnener und gehaltener Boden zählt am meisten, das
    letzte Drittel der Züge gar nicht.
  solo: >-
    In einer Mission und auf dem Tagesblatt spielst du allein, und Rot zieht nie. Gewinne in
    möglichst wenigen Zügen, bevor sie aufgebraucht sind.

run:
  title: Der Lauf
  rounds: >-
    Zu zweit spielt ihr eine Runde, und bei der Revanche beginnt die andere Seite. In einer Schlacht
    gegen den Bot bringt jeder Sieg neue Armeen und einen schlaueren Bot, bis Runde {last, number},
    und deine Punkte zählen weiter.
  bank: >-
    Nach einem Sieg kannst du deine Punkte in die Bestenliste eintragen. Eine Niederlage oder ein
    Unentschieden beendet den Lauf und trägt ihn ebenfalls ein. Gewertet werden nur Läufe ab Runde
    1, auf den zehn Schlachtfeldern und mit klassischem Timing.

keys:
  title: Tasten
  key: Taste
  does: Wirkung
  pick:
    key: Pfeile oder U
    does: Einheit wählen
  again:
    key: A
    does: dieselbe Einheit noch mal
  verb:
    key: M, S, B
    does: Bewegen, Schießen, An Bord
  aim:
    key: Pfeile
    does: um {coarse, number}° drehen, mit Umschalt um {fine, number}°
  power:
    key: "+ und −"
    does: Kraft einstellen, sonst zoomen
  release:
    key: Leertaste
    does: halten, bei Grün loslassen
  land:
    key: Pfeile, Enter
    does: Haltepunkt wählen, Hierhin
  back:
    key: Esc
    does: abbrechen, zurück, überspringen
  last:
    key: L
    does: letzten Zug noch mal sehen
  whole:
    key: W
    does: ganzes Blatt

timeoutRule: Läuft die Zeit ab, verfällt dein Zug, und eine Einheit mit Spur bleibt stehen.
