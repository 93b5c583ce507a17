title: Folha do dia
todaysSheet: Folha de hoje
firstTry: Vale a 1.ª tentativa. Ritmo clássico.
practiceTry: Treino.
overview: Sequência e folhas anteriores
howEveryoneDid: Como todos se saíram

giveUp:
  label: Desistir
  question: Desistir da primeira tentativa?
  consequence: A folha conta como não resolvida, e sua sequência acaba. Você ainda pode treinar nela.
  confirm: Sim, desistir

outcome:
  unplayed: Ainda não jogada. Vale a primeira tentativa.
  begun: Sua primeira tentativa já começou.
  won: Resolvida!
  lost: Não foi de primeira.
  lapsed: Sua primeira tentativa ficou pela metade, e o servidor já não a tem.
  peeked: Você viu a solução antes, então esta folha é treino.

play: Jogar
carryOn: Continuar
practise: Treinar
nextAtMidnight: À meia-noite chega uma folha nova.
notKept: "Este navegador não guarda seus resultados: eles só duram enquanto esta aba estiver aberta."

share:
  button: Enviar resultado
  label: Seu resultado
  copied: Copiado. Cole numa conversa.
  copyByHand: "Seu resultado está selecionado: copie à mão."
  won: Punball {day} {stars} {turns, plural, one {# jogada} other {# jogadas}}, par {par, number}
  lost: Punball {day} ✗ par {par, number}
  withStreak: "{result} 🔥{streak, number}"

everyone:
  loading: Contando…
  nobody: Ninguém resolveu de primeira ainda.
  onlyYou: Até agora, só você resolveu de primeira.
  solvers: "{count, plural, one {# pessoa resolveu} other {# pessoas resolveram}} de primeira."
  youAndOthers: Você e mais {count, plural, one {# pessoa} other {# pessoas}} resolveram de primeira.
  fewest: Ninguém usou menos jogadas.
  turns: Jogadas
  players: Jogadores
  par: par
  you: você

streak:
  title: Sua sequência
  current: "{count, plural, =0 {folhas seguidas} one {folha seguida} other {folhas seguidas}}"
  best: seu recorde
  rule: Cada folha resolvida de primeira soma uma.
  gap: "A folha de {day} ainda está aberta: resolva para emendar sua sequência."
  week: As últimas sete folhas
  sheet: "{day}: {outcome, select, won {resolvida} unplayed {não jogada} begun {começada} other {não resolvida}}"

solution:
  title: Soluções
  own: Solução desta folha
  yesterdays: Solução de ontem
  earlier: Solução de {day}
  ownSecret: A solução desta folha abre {day} {hour, select, 0 {à} 1 {à} other {às}} {time}, quando o dia dela tiver acabado no mundo inteiro.
  yesterdaysSecret: A solução de ontem abre {day} {hour, select, 0 {à} 1 {à} other {às}} {time}, quando o dia dela tiver acabado no mundo inteiro.
  secretTitle: Ainda é segredo
  peekTitle: Quer tentar antes?
  peekWhy: Você não terminou a primeira tentativa nesta folha. Depois de ver a solução, ela só vale como treino.
  playFirst: Jogar antes
  peek: Ver mesmo assim

problem:
  malformedTitle: Isso não é uma data
  malformed: O link de uma folha do dia termina numa data, como {example}. Pode estar faltando um pedaço.
  noSheet: Não há folha desse dia
  future: A folha de {day} ainda não saiu.
  past: A folha de {day} já se foi. Cada uma fica cerca de um mês.
  clockTitle: Confira seu relógio
  clock: Este aparelho diz que é {deviceDay}, mas o servidor diz que é {day}. Você pode jogar mesmo assim.
