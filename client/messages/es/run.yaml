sums:
  title: Puntos
  earlier: Rondas anteriores
  hits: >-
    {kind, select, soldier {{count, plural, one {# soldado} other {# soldados}}} tank {{count,
    plural, one {# tanque} other {# tanques}}} jet {{count, plural, one {# avión} other {#
    aviones}}} boat {{count, plural, one {# barco} other {# barcos}}} other {{count, plural, one {#
    impacto en base} other {# impactos en base}}}} × {each, number}
  winning: "Victoria: {base, number} + {prize, number}"
  total: Total

nextBot:
  name: El bot de la ronda {round, number}
  aim: >-
    {gain, select, large {{bot} apunta mucho mejor.} fair {{bot} apunta mejor.} slight {{bot} apunta
    un poco mejor.} other {{bot} apunta igual que el anterior.}}
  seesMore: Se le escapan menos tiros.
  seesAll: Desde ahora no se le escapa ningún tiro.
  steadier: Suelta más cerca del verde, así que más trazos suyos llegan.
  triesMore: Piensa en más unidades antes de mover una.
  startsToStalk: Aprendió a ponerse donde tendrá tiro en el siguiente turno.
  stalks: Sabe ponerse mejor donde tendrá tiro.
  startsToHide: Aprendió a evitar tus líneas de tiro.
  hides: Evita con más cuidado tus líneas de tiro.
  nothing: No aprendió nada más.

bank: Anotar
continue: Continuar
unranked: "Esto es práctica: no cuenta para el ranking."
unbanked: Anotar guarda tus puntos. Al continuar no arriesgas nada.
banked: Anotado.
recorded: Registrado.
leftOff: Esta campaña no está en el ranking, que quizá esté lleno.
rank: Puesto {rank, number} del ranking
name: Tu nombre, para el ranking

retire:
  label: Dejar la campaña
  question: ¿Dejar la campaña?
  ranked: Terminas con victoria, y tus puntos quedan anotados.
  unranked: Terminas con victoria.
  confirm: Sí, dejarla

trophy:
  champion: ¡La copa es tuya!
  lastBot: Venciste al último bot.
  unbeaten: Sin derrotas
  rounds: "{count, plural, one {# ronda ganada} other {# rondas ganadas}}, y ninguna perdida."

board:
  title: Ranking
  map: Mapa
  allMaps: Todos
  loading: Cargando el ranking…
  empty: Aquí aún no hay campañas. Una campaña es una batalla tras otra contra el bot, hasta que pierdas.
  rank: N.º
  name: Nombre
  round: Ronda
  score: Puntos
  noName: Sin nombre
  you: "(tú)"
  pages: Páginas
  higher: Subir
  lower: Bajar
  page: Página {page, number} de {pages, number}
  start: Empezar campaña
