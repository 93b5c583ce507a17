goal: >-
  {hits, plural, one {Dale una vez a la base roja} =2 {Dale dos veces a la base roja} other {Dale #
  veces a la base roja}} o destruye {reds, plural, one {la unidad roja} =2 {las dos unidades rojas}
  other {las # unidades rojas}}.
stars: "{count, plural, =0 {Aún sin estrellas} one {# estrella de 3} other {# estrellas de 3}}"
inbox: Reto en solitario
missions: Misiones
starsEarned: "{count, plural, one {# estrella ganada} other {# estrellas ganadas}}"

today:
  title: La hoja de hoy
  unplayed: Cuenta el primer intento
  begun: Sigue desde el turno {number, number}
  won: "{turns, plural, one {# turno} other {# turnos}}"
  lost: Hoy sin resolver
  streak: racha
  streakLeadsTo: "(resultados y hojas anteriores)"
