title: Um mapa compartilhado
fetching: Carregando o mapa…
picture: O mapa, com os dois exércitos na posição inicial
gone: Esse mapa não existe
askAgain: Peça a quem desenhou que compartilhe de novo.
drawOwn: Desenhe seu próprio mapa

play:
  bot: Contra o bot
  friend: Chamar um amigo
  local: Dois numa tela
  solo: Resolver

remix: Remixar
saveFile: Baixar

summary:
  size: "{width, number} × {height, number} casas"
  armies: "{blue, number} contra {red, number}"
  baseHits: a base cai com {hits, plural, one {um acerto} other {# acertos}}
  turnLimit: "{turns, plural, one {uma jogada} other {até # jogadas}}"
  still: um desafio solo
  par: par {par, number}
