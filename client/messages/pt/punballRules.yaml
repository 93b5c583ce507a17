learn: Aprenda jogando, em um minuto

win:
  title: Vencer
  goal: >-
    Acerte a outra base {hits, plural, one {uma vez} other {# vezes}} (menos numa folha pequena), ou
    destrua todos os soldados, tanques e aviões do outro lado, incluindo os passageiros.
  turns: >-
    O Azul começa, e cada um joga na sua vez. Uma jogada é uma ação de uma unidade: atirar, mover ou
    embarcar. Você pode desistir quando quiser.

pull:
  title: Puxe e solte na hora
  aim: >-
    Toque numa unidade e escolha Mover ou Atirar. Ponha o dedo em qualquer lugar e puxe para o lado
    oposto ao alvo, como num estilingue. Quanto maior a puxada, até o anel pontilhado, mais longo o
    traço.
  timing: >-
    Solte quando a bolinha passar pelo verde. Soltar cedo ou tarde tira até {loss, number, percent}
    do alcance e desvia a mira em até {wobble, number}°. O verde sempre volta, então vá com calma.
  cancel: Para cancelar, solte dentro do anel pequeno. Você não perde a vez.

strike:
  title: Atirar
  hit: >-
    O traço termina na primeira coisa que encontra. Um soldado, tanque ou avião é destruído, e uma
    base leva um acerto. Um barco só barra o traço. A unidade que atirou fica onde está.
  friendlyFire: Você pode destruir suas próprias unidades e acertar sua própria base. Isso não dá pontos a ninguém.

cover:
  title: Obstáculos
  what: >-
    Árvores, rochas, serras e ruínas são obstáculos. Eles barram todos os tiros, e o movimento de
    qualquer unidade, menos o avião. Não podem ser destruídos.
  water: "Água e pontes não são obstáculos: os tiros passam por cima."

move:
  title: Mover
  streak: >-
    Mover traça um rastro preto, e aí não dá para voltar atrás: pare em qualquer ponto da parte
    verde, ou fique onde está. Você pode passar por unidades, mas não parar em cima de uma.
  path: Para um soldado ou tanque, o caminho termina num obstáculo, em qualquer das bases ou na água sem ponte.

jets:
  title: Aviões
  text: >-
    Um avião voa por cima de tudo. Ele precisa parar em campo aberto ou numa ponte: nunca na água,
    num obstáculo, numa base ou em outra unidade.

boats:
  title: Barcos
  sail: Um barco só anda na água, e passa por baixo das pontes. Não atira nem sofre danos.
  board: >-
    Um soldado ou tanque pode subir num barco aliado a até {reach, plural, one {# casa} other {#
    casas}}, sem obstáculo nem base entre eles. Um barco leva {seats, number}.
  passengers: >-
    Passageiros não podem atirar, ser atingidos nem trocar de barco. Eles descem com um movimento,
    cruzando no máximo {reach, plural, one {# casa} other {# casas}} de água.

army:
  title: O exército
  unit: Unidade
  moves: Anda
  fires: Atira
  points: Pontos
  kind: "{kind, select, soldier {soldado} tank {tanque} jet {avião} other {barco}}"
  never: nunca
  none: nada
  score: >-
    Os alcances são medidos em casas. Você ganha os pontos de cada unidade que destrói, {base,
    number} por acerto na outra base e {win, number} + {perRound, number} × a rodada por vencer.

quiet:
  title: Se ninguém acerta
  limit: >-
    Uma rodada também acaba depois de {turns, plural, one {# jogada} other {# jogadas seguidas}},
    somando os dois lados, sem unidade destruída nem base atingida.
  count: >-
    Vence o lado com mais em pé. Some os pontos das unidades dele, e {base, number} por acerto que a
    base ainda aguenta. Totais iguais dão empate.

small:
  title: Folhas pequenas
  skirmish: >-
    Uma escaramuça é uma rodada curta, numa folha pequena e com poucas unidades. Os pontinhos
    embaixo de uma base são os acertos que ela aguenta. Contra o bot, você escolhe o nível dele, e
    nada vale para o ranking.
  limit: >-
    Uma escaramuça tem limite de jogadas. No limite, vence o lado com mais em pé, contado como
    acima. Se der igual, vence quem avançou mais rumo à outra base, e se der igual de novo, é
    empate. Terreno ganho cedo e mantido é o que mais conta, e o último terço das jogadas não conta.
  solo: >-
    Numa missão ou na folha do dia, só você joga, e o Vermelho nunca se mexe. Vença com o mínimo de
    jogadas, antes que elas acabem.

run:
  title: A campanha
  rounds: >-
    Duas pessoas jogam uma rodada, e na revanche o outro lado começa. Numa batalha contra o bot,
    cada vitória traz exércitos novos e um bot mais esperto, até a rodada {last, number}, e seus
    pontos se acumulam.
  bank: >-
    Depois de uma vitória, registre seus pontos para entrar no ranking. Uma derrota ou um empate
    encerra a campanha, e também os registra. Só valem para o ranking as campanhas desde a rodada 1,
    nos dez campos de batalha e com ritmo clássico.

keys:
  title: Teclas
  key: Tecla
  does: Serve para
  pick: { key: Setas ou U, does: escolher uma unidade }
  again: { key: A, does: repetir a mesma unidade }
  verb: { key: "M, S, B", does: "Mover, Atirar, Embarcar" }
  aim: { key: Setas, does: "girar a mira {coarse, number}°, ou {fine, number}° com Shift" }
  power: { key: "+ e −", does: "ajustar a força; senão, o zoom" }
  release: { key: Espaço, does: "segurar, e soltar no verde" }
  land: { key: "Setas, Enter", does: "escolher onde parar, Mover aqui" }
  back: { key: Esc, does: "cancelar, voltar ou pular" }
  last: { key: L, does: rever a última jogada }
  whole: { key: W, does: ver a folha inteira }

timeoutRule: Se o tempo acabar, você perde a vez, e a unidade que tiver um rastro fica onde está.
