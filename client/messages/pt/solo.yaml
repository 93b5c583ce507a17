retry: Recomeçar
showMe: Solução
retryHint: Recomeçar (R)
restarted: De volta ao começo.

meter:
  turn: Jogada {number, number}
  turnOf: Jogada {number, number} de {limit, number}
  par: Par {par, number}
  lastTurn: É a última!

task:
  title: A tarefa
  within: "{turns, plural, one {em # jogada} other {em até # jogadas}}"
  anyWin: basta vencer

menu:
  watch: Chamar para assistir

result:
  turns: "{turns, plural, one {Em # jogada.} other {Em # jogadas.}}"
  par: "{turns, plural, one {Em # jogada} other {Em # jogadas}}, bem no par."
  overPar: "{turns, plural, one {Em # jogada} other {Em # jogadas}}, {over, number} acima do par."
  underPar: "{turns, plural, one {Em # jogada} other {Em # jogadas}}: melhor que o par!"
  outOfTurns: As jogadas acabaram.

solution:
  title: "Solução: {name}"
  label: Solução.
  strike: Agora, um tiro com {power, number}% de força. O lápis mostra a puxada.
  move: Agora, um movimento com {power, number}% de força. O lápis mostra a puxada.
  board: Agora, todos a bordo.
  done: >-
    {turns, plural, one {Resolvido em # jogada.} other {Resolvido em # jogadas.}} Assistir não dá
    estrelas, então agora é sua vez.
  tryIt: Tentar
  broken: Não foi possível mostrar a solução até o fim. Volte e peça de novo.

newcomer:
  title: Primeira vez no Punball?
  about: Para jogar, você puxa um lápis para trás e solta. Um tiro de teste mostra como.
  learn: Lição rápida
  skip: Já sei jogar

problem:
  opening: Abrindo a folha…
  title: A folha não abre
