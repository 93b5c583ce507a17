goal: >-
  {hits, plural, one {Touche la base rouge une fois} =2 {Touche la base rouge deux fois} other
  {Touche la base rouge # fois}}, ou détruis {reds, plural, one {l’unité rouge} =2 {les deux unités
  rouges} other {les # unités rouges}}.

stars: "{count, plural, =0 {Pas encore d’étoile} one {# étoile sur 3} other {# étoiles sur 3}}"

inbox: Casse-tête en solo

missions: Missions
starsEarned: "{count, plural, one {# étoile gagnée} other {# étoiles gagnées}}"

today:
  title: Feuille du jour
  unplayed: Ton premier essai compte
  begun: Reprendre au tour {number, number}
  won: "{turns, plural, one {# tour} other {# tours}}"
  lost: Pas résolue aujourd’hui
  streak: série
  streakLeadsTo: (résultats et feuilles passées)
