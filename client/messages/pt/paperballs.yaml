title: Paperballs
blurb: Ponha bolinhas de papel e deslize até alinhar.
quickMatchBlurb: Você joga no tabuleiro de sempre.
setUpLabel: Escolher tabuleiro
posterTitle: "Paperballs: {caption}"
yourMove: Sua jogada

options:
  size: "{size, number} × {size, number}"
  line: linha de {line, number}
  diagonals: "{diagonals, select, none {sem diagonais} main {duas diagonais} other {todas as diagonais}}"
  level: "{level, select, easy {fácil} hard {difícil} other {médio}}"
  secondStarts: "{mode, select, bot {o bot começa} friend {seu amigo começa} other {o Vermelho começa}}"

setUp:
  summary: >-
    {size, plural, one {# bolinha para cada um} other {# bolinhas para cada um}}, e vence quem
    alinhar {line, number}.
  starterWins: Com jogo perfeito, vence quem começa.
  drawn: Com jogo perfeito, este tabuleiro dá empate.
  unsolved: Aqui não se conhece o jogo perfeito.
  size: Pontos por lado
  diagonals: Deslizar na diagonal
  noDiagonals: Nenhuma
  mainDiagonals: As duas longas
  allDiagonals: Todas
  line: Bolinhas em linha para vencer
  level: Nível
  easy: Fácil
  medium: Médio
  hard: Difícil
  first: Quem começa
  you: Você
  friend: Seu amigo

board:
  label: O tabuleiro. As setas movem, Enter escolhe.
  empty: "coluna {column, number}, fileira {row, number}: livre"
  target: "coluna {column, number}, fileira {row, number}: livre, pode deslizar para cá"
  drawingTarget: "coluna {column, number}, fileira {row, number}: livre, pode deslizar para cá e empatar"
  ball: "coluna {column, number}, fileira {row, number}: bolinha de {name}"
  waiting: "coluna {column, number}, fileira {row, number}: sua bolinha, à espera de envio"
  pile: "{name} tem {count, plural, one {#} other {#}} para colocar"

army: "{count, plural, =0 {Todas as bolinhas em jogo.} one {# bolinha para colocar.} other {# bolinhas para colocar.}}"

prompt:
  place: Ponha uma bolinha num ponto livre. Vence quem alinhar {line, number}.
  slide: Deslize uma bolinha por um risco. Vence quem alinhar {line, number}.
  keys: Setas movem, Enter escolhe, Esc solta.
  waiting: Esperando…
  watching: Você está assistindo.

warning:
  slidesLeft: Empate em {count, plural, one {# movimento} other {# movimentos}}.
  repeated: Esta posição já apareceu antes. Com {times, plural, one {uma vez} other {# vezes}}, dá empate.
  drawingSlide: Um movimento daqui empata, por repetir a posição.

wrong:
  taken: Já há uma bolinha nesse ponto.
  notYours: Escolha antes uma das suas bolinhas.
  notJoined: A bolinha desliza por um risco, até o ponto vizinho.
  stillPlacing: Coloque todas as suas bolinhas antes de deslizar uma.

step:
  place: "{name} põe uma bolinha na coluna {column, number}, fileira {row, number}."
  slide: >-
    {name} desliza da coluna {fromColumn, number}, fileira {fromRow, number} para a coluna {column,
    number}, fileira {row, number}.
  pass: "{name} não pode mover e passa a vez."

turn:
  place: Põe na coluna {column, number}, fileira {row, number}
  slide: Vai à coluna {column, number}, fileira {row, number}
  several: Desliza {count, plural, one {uma vez} other {# vezes seguidas}}

ending:
  line: A linha está completa.
  repetition: A mesma posição apareceu {times, plural, =3 {três vezes} one {# vez} other {# vezes}}.
  length: Ninguém fez linha em {count, plural, one {# movimento} other {# movimentos}}.

lesson:
  title: Faça uma linha
  place: Cada um põe uma bolinha por vez. Toque no ponto verde e barre o Vermelho.
  slide: Com todas em jogo, é hora de deslizar. Arraste uma branca e feche a linha.
  misplaced: O Vermelho venceria lá em cima. Toque no ponto verde.
  noLine: Assim não dá linha. Deslize a bolinha do meio para a direita.
  passed: Muito bem! Uma linha reta vence.

rules:
  goal:
    title: O objetivo
    line: >-
      Ponha suas bolinhas em linha reta, sem buracos. É preciso usar todas: {size, number} em linha
      no tabuleiro de sempre, de {size, number} × {size, number}.
    sizes: >-
      Um tabuleiro tem de {least, number} a {most, number} pontos por lado, e você tem esse mesmo
      número de bolinhas. Dá para jogar com uma linha mais curta, de no mínimo {shortest, number}. O
      número que vence aparece ao lado do tabuleiro.
  place:
    title: "1. Coloque"
    text: Cada um, na sua vez, põe uma bolinha num ponto livre, até todas estarem em jogo.
  slide:
    title: "2. Deslize"
    text: >-
      Depois, cada um, na sua vez, desliza uma das suas bolinhas por um risco desenhado, até o ponto
      vizinho. Ele precisa estar livre: não se pula nem se come.
    diagonals: Um tabuleiro é desenhado com todas as diagonais, com as duas longas ou sem nenhuma.
  lineUp:
    title: "3. Alinhe"
    text: A primeira linha vence na hora, mesmo que ainda haja bolinhas para colocar.
    slanting: Vale na horizontal, na vertical ou na diagonal. Uma diagonal vence mesmo sem estar desenhada.
  pass:
    title: Sem saída
    text: >-
      Quem pode deslizar tem de deslizar. Se nenhuma das suas bolinhas puder, como as vermelhas
      aqui, você passa a vez, e o outro lado joga de novo.
  draws:
    title: Empates
    repetition: >-
      Dá empate quando a mesma posição, com o mesmo lado para jogar, aparece pela {times,
      selectordinal, other {#.ª}} vez.
    length: >-
      Também dá empate depois de {count, plural, one {# movimento} other {# movimentos}}, somando os
      dois lados, a não ser que o último vença. Colocar ou passar a vez não conta como movimento.
    rematch: Você pode desistir quando quiser. Na revanche, o outro lado começa.
  controls:
    title: Toques e teclas
    pointer: >-
      Toque num ponto para pôr uma bolinha, ou arraste uma do seu monte. Para deslizar uma bolinha,
      arraste-a, ou toque nela e depois num ponto verde.
    keys: Ou mova com as setas, escolha com Enter e solte com Esc. L mostra de novo a última jogada.

timeoutRule: Se o tempo acabar, o jogo faz uma jogada no seu lugar.
