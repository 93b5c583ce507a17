title: Missões
loading: Abrindo o caderno…
total: "{earned, number} de {all, plural, one {# estrela} other {# estrelas}}"
next: "{begun, select, true {A próxima} other {Comece aqui}}"
play: Jogar
allDone: Todas as missões resolvidas com três estrelas. E ainda há um desafio novo por dia.
todaysSheet: Folha de hoje
chapter: "{number, number}. {title}"
numbered: "{number, number}. {name}"
par: Par {par, number}
best: Recorde {turns, number}, par {par, number}
notKept: "Este navegador não guarda suas estrelas: elas só duram enquanto esta aba estiver aberta."
nextMission: Próxima missão
backToBook: Voltar ao caderno

unknown:
  title: Essa missão não existe
  why: O caderno não tem missão com esse nome. Pode estar faltando uma letra no link.
  book: Abrir o caderno
