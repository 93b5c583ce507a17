motto: Jogos da última folha do caderno

play:
  bot: Contra o bot
  local: Dois numa tela
  friend: Chamar um amigo

usualGame: Voltar ao jogo de sempre
moreOf: Mais de {game}
rules: Regras

setUp:
  title: Uma partida de {game}
  play: Jogar
  bot: Com o bot
  local: Dois aqui
  friend: Por link
  solo: Solo
  name: Seu nome, se quiser
  start: Começar

inbox:
  label: Partidas por terminar e resultados
  title: Continuar
  putAway: Anteriores
  showAll: Ver as {count, number}
  showMore: Ver mais
  showFewer: Ver menos
  dismiss: Ocultar
  restore: Recuperar
  undo: Desfazer
  offline: Sem rede, tentando…
  unanswered: Sem resposta, tentando…
  tabTitle: "({count, number}) {site}"
  turns: É sua vez em {count, plural, =0 {# partidas} one {# partida} other {# partidas}}.
  versus: "{blue} × {red}"
  noGuest: Ainda sem rival
  unknown: Partida salva
  status:
    undelivered: Sua jogada não valeu
    yourTurn: Sua vez
    theirTurn: Vez do rival
    turnOf: "{name} joga"
    roundWon: Rodada ganha. Continua?
    inviting: Esperando um amigo
    offer: Quer revanche
    asked: Você pediu revanche
    won: Você venceu!
    lost: Você perdeu.
    drawn: Empate.
    wonOnTime: Você venceu por tempo!
    lostOnTime: Você perdeu por tempo.
    abandoned: Arquivada, sem derrota.
    wonBy: "{name} venceu."
    rematch: Revanche?
    outdated: Recarregue para ver
  caption: "{game}: {caption}"
  left:
    seconds: "{count, plural, =0 {restam # s} one {resta # s} other {restam # s}}"
    minutes: "{count, plural, one {resta # min} other {restam # min}}"
    hours: "{count, plural, one {resta # h} other {restam # h}}"
  age:
    now: agora
    minutes: "{count, plural, one {há # min} other {há # min}}"
    hours: "{count, plural, one {há # hora} other {há # horas}}"
    days: "{count, plural, one {há # dia} other {há # dias}}"
