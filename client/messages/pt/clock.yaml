dial:
  seconds: "{seconds, number}"
  both: "{minutes, number}:{seconds}"
  minutes: "{minutes, number}m"
  hours: "{hours, number}h"

lastChanceMark: "!"

span:
  seconds: "{count, plural, =0 {# segundos} one {# segundo} other {# segundos}}"
  minutes: "{count, plural, one {# minuto} other {# minutos}}"
  hours: "{count, plural, one {# hora} other {# horas}}"
  days: "{count, plural, one {# dia} other {# dias}}"

yours: Você ainda tem {span}.{last, select, true { Se o tempo acabar, você perde.} other {}}
theirs: "{name} ainda tem {span}.{last, select, true { Se o tempo acabar, perde.} other {}}"
warning: Só mais {span}{last, select, true {, ou você perde} other {}}.
terms: "Com relógio: {span} por jogada."
rule: Se o tempo acabar, você perde a vez. Duas vezes seguidas, e perde a partida.

choice:
  legend: Tempo por jogada
  none: Sem relógio
  noneAbout: Cada um joga quando quiser.

change:
  add: Usar relógio
  current: "{span} por jogada"
  starts: O relógio começa quando seu amigo entrar.
  title: O relógio
  newLink: Isto cria um novo link de convite. O antigo deixa de funcionar.
  confirm: Criar o novo link

rules:
  title: Relógios e ausências
  clock: Uma partida em dois aparelhos pode ter relógio, que dá o mesmo tempo a cada jogada.
  losing: >-
    Quem fica sem tempo duas vezes seguidas perde. Numa partida rápida ou num torneio, também perde
    quem fica sem tempo na primeira jogada.
  leaving: >-
    Sem relógio, um amigo pode sumir. Depois de {minutes, plural, one {# minuto} other {# minutos}},
    você pode arquivar a partida pelo Menu, e ninguém perde.
