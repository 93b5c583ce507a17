sums:
  title: Pontos
  earlier: Rodadas anteriores
  hits: >-
    {kind, select, soldier {{count, plural, one {# soldado} other {# soldados}}} tank {{count,
    plural, one {# tanque} other {# tanques}}} jet {{count, plural, one {# avião} other {# aviões}}}
    boat {{count, plural, one {# barco} other {# barcos}}} other {{count, plural, one {# acerto na
    base} other {# acertos na base}}}} × {each, number}
  winning: "Vitória: {base, number} + {prize, number}"
  total: Total

nextBot:
  name: O bot da rodada {round, number}
  aim: >-
    {gain, select, large {{bot} mira muito melhor.} fair {{bot} mira melhor.} slight {{bot} mira um
    pouco melhor.} other {{bot} mira como o anterior.}}
  seesMore: Ele deixa passar menos tiros.
  seesAll: Daqui em diante, ele não deixa passar nenhum tiro.
  steadier: Ele solta mais perto do verde, então mais traços chegam lá.
  triesMore: Ele pensa em mais unidades antes de mover uma.
  startsToStalk: Ele aprendeu a ir para onde terá tiro na jogada seguinte.
  stalks: Ele sabe achar melhor de onde atirar.
  startsToHide: Ele aprendeu a evitar suas linhas de tiro.
  hides: Ele evita suas linhas de tiro com mais cuidado.
  nothing: Ele não aprendeu mais nada.

bank: Registrar
continue: Continuar
unranked: "Isto é treino: não vale para o ranking."
unbanked: Registrar guarda seus pontos. Continuar não arrisca nada.
banked: Registrado.
recorded: Registrado.
leftOff: Esta campanha não está no ranking, que pode estar cheio.
rank: "{rank, number}.º lugar no ranking"
name: Seu nome, para o ranking

retire:
  label: Parar por aqui
  question: Encerrar a campanha?
  ranked: Você termina com vitória, e seus pontos ficam registrados.
  unranked: Você termina com vitória.
  confirm: Sim, encerrar

trophy:
  champion: A taça é sua!
  lastBot: O último bot foi vencido.
  unbeaten: Sem derrotas
  rounds: "{count, plural, one {# rodada vencida} other {# rodadas vencidas}}, e nenhuma perdida."

board:
  title: Ranking
  map: Mapa
  allMaps: Todos
  loading: Carregando o ranking…
  empty: Ainda não há campanhas aqui. Uma campanha é uma batalha atrás da outra contra o bot, até você perder.
  rank: Pos.
  name: Nome
  round: Rodada
  score: Pontos
  noName: Sem nome
  you: "(você)"
  pages: Páginas
  higher: Subir
  lower: Descer
  page: Página {page, number} de {pages, number}
  start: Nova campanha
