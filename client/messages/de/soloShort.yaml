goal: >-
  {hits, plural, one {Triff die rote Basis einmal} =2 {Triff die rote Basis zweimal} other {Triff
  die rote Basis #-mal}} oder zerstöre {reds, plural, one {die rote Einheit} =2 {beide roten
  Einheiten} other {alle # roten Einheiten}}.

stars: "{count, plural, =0 {Noch keine Sterne} one {# von 3 Sternen} other {# von 3 Sternen}}"

inbox: Ein Solo-Rätsel

missions: Missionen
starsEarned: "{count, plural, one {# Stern gesammelt} other {# Sterne gesammelt}}"

today:
  title: Tagesblatt
  unplayed: Der erste Versuch zählt
  begun: Weiter ab Zug {number, number}
  won: "{turns, plural, one {# Zug} other {# Züge}}"
  lost: Heute nicht gelöst
  streak: Serie
  streakLeadsTo: (Ergebnisse und frühere Blätter)
