howToPlay: Como jogar {game}
skip: Pular
startAgain: Recomeçar esta lição
title: Treino
heading: "{number, number} de {count, number}: {title}"

server:
  retrying: Sem conexão com o servidor. Tentando de novo…
  blocked: Esta rede bloqueia a conexão ao vivo do jogo. Tentando de novo…
  outdated: Esta página está desatualizada. Recarregue para continuar.

land: Escolha um ponto do verde e toque em Mover aqui.

move:
  title: Mover
  hint: Toque no tanque e em Mover. Puxe para baixo e ele sobe, como estilingue.

strike:
  title: Atirar
  hint: Toque no seu tanque e em Atirar. Puxe para o lado oposto ao vermelho.

timing:
  title: Ritmo
  hint: Estão longe. Toque em Atirar, puxe até o fim e solte no verde.

cover:
  title: Obstáculos
  hint: A árvore barra seus tiros. Passe por ela e depois atire.
  clear: Nada no caminho. Toque no seu tanque e em Atirar.

boats:
  title: Barcos
  board: Toque no seu soldado e em Embarcar.
  fetch: O barco está longe para embarcar. Traga-o para perto do soldado.
  cross: Toque no barco e em Mover, e vá até a outra margem.
  land: Toque no barco e em Descer soldado, e puxe para pisar em terra.

first:
  title: Dê um tiro de teste
  hint: Toque no seu tanque e em Atirar. Puxe para trás e solte no verde.

feedback:
  ownBase: Você acertou sua base. O traço sai ao contrário da puxada.
  theirBase: Você acertou a base deles. Agora, mire num tanque vermelho.
  cover: A árvore barrou o tiro. Mova-se até ela sair do caminho.
  outOfRange: Nenhum tanque vermelho ao alcance. Chegue mais perto e atire.
  short: Boa mira, mas faltou força. Puxe até o anel pontilhado.
  wide: Passou longe. Puxe bem para o lado oposto ao tanque vermelho.
  mistimed: >-
    {grade, select, early {Você soltou cedo, e isso tira alcance. Espere o verde.} other {Você
    soltou tarde, e isso tira alcance. Solte no verde.}}
  mistimedHit: >-
    {grade, select, early {Acertou, mas soltou cedo. Na próxima, solte no verde.} other {Acertou,
    mas soltou tarde. Na próxima, solte no verde.}}

passed: >-
  {grade, select, early {Deu certo, mas você soltou cedo. O verde dá o alcance todo.} late {Deu
  certo, mas você soltou tarde. O verde dá o alcance todo.} other {Muito bem!}}

lost:
  title: Não foi desta vez
  base: Você derrubou sua própria base, e assim se perde a rodada.
  quiet: >-
    {turns, plural, one {Foi # jogada sem acertos, e isso encerra a rodada.} other {Foram # jogadas
    sem acertos, e isso encerra a rodada.}}
  other: A rodada acabou antes da lição.

finished:
  title: Você já sabe jogar
  goal: Acerte a base vermelha uma vez para cada bolinha embaixo dela, ou destrua o exército dela inteiro. Cuidado com suas unidades!
  missions: Abrir as missões
  play: Contra o bot
