nameWithColour: "{name} ({colour})"

headline:
  waiting: Esperando um amigo
  invited: Um convite!
  yourTurn: Sua vez
  yourTurnNamed: Sua vez, {name}
  theirTurn: "{name} joga"
  draw: Empate
  abandoned: Arquivada
  youWin: Você venceu!
  theyWin: "{name} venceu!"
  solved: Resolvido!
  notSolved: Não foi desta vez
  lastTurn: "{name} jogou assim"
  turnNumber: Jogada {number, number} de {total, number}
  rematchAsked: Revanche?

banner:
  you: Você
  watchers: "{count, plural, one {# assistindo} other {# assistindo}}"
  dismiss: Ocultar
  noClock: O relógio está correndo, mas não pôde ser desenhado. Recarregue para vê-lo.

notice:
  catchingUp: Atualizando…
  reconnecting: Reconectando…
  blocked: Esta rede bloqueia o jogo. Tente outra.
  cannotSave: O servidor não consegue salvar agora.
  noWorker: "Esperando o bot: nenhum processo de bot está ativo."
  botThinks: O bot está pensando…
  away: "{name} saiu. O lugar está guardado."
  awayClocked: "{name} saiu. O relógio continua."
  stalled: Parou? Arquive pelo Menu.
  onItsWay: "{action} está a caminho…"
  moreOnTheirWay: "{count, plural, one {E mais uma ação.} other {E mais # ações.}}"

action:
  resign: Sua desistência
  abandon: Seu pedido para arquivar
  rematch: Seu pedido de revanche
  withdraw: Seu cancelamento
  name: Seu novo nome

recap:
  again: Rever
  skip: Pular
  againHint: Rever a última jogada (L)
  missed: "Enquanto você estava fora:"
  asked: "Jogada {number, number}, de novo:"

menu:
  title: Menu
  soundOn: Som ligado
  soundOff: Som desligado
  rules: Regras e teclas
  homeKept: Início (a partida fica salva)
  homeClocked: Início (o relógio continua)
  yourName: Seu nome
  sideName: "{side, select, 0 {Nome do Azul} other {Nome do Vermelho}}"
  keepPlaying: Seguir jogando

resign:
  label: Desistir
  question: Desistir?
  questionFor: "{name} vai desistir?"
  consequence: A partida acaba, e o outro lado vence.
  confirm: Sim, desistir
  reason: "{name} desistiu."
  yours: Você desistiu.
  gaveUp: A tentativa foi abandonada.

ending:
  time: "{name} ficou sem tempo."
  abandoned: A partida estava parada. Ninguém perdeu.
  unjoined: Ninguém entrou nesta partida.

abandon:
  label: Arquivar esta partida
  question: Arquivar esta partida?
  unanswered: Ninguém entrou ainda. O link de convite vai deixar de funcionar.
  notYet: >-
    Se {name} ficar {minutes, plural, one {# minuto} other {# minutos}} sem jogar, você poderá
    arquivar a partida aqui.
  stalled: >-
    {name} não joga há {minutes, plural, one {# minuto} other {# minutos}} ou mais. A partida acaba, e
    ninguém ganha nem perde.
  confirm: Sim, arquivar
  decline: Esperar mais

timeout:
  turn: Tempo esgotado
  yours: Seu tempo acabou.
  playedForYou: "Tarde demais: jogada automática."
  missedOne: Se não jogar agora, você perde.
  lastChance: Jogue a tempo, ou você perde.
  lostTwice: Quem deixa passar duas jogadas seguidas perde.
  lostAtOnce: Aqui, quem deixa passar a primeira jogada perde.

card:
  details: Detalhes
  result: Resultado
  invite: Convite

rematch:
  ask: Revanche
  withdraw: Cancelar pedido
  youAsked: Você pediu revanche.
  theyAsked: "{name} pediu revanche."
  left: "{name} saiu."
  youAskedButLeft: Você pediu revanche. {name} saiu, mas vai ver quando voltar.
  theyAskedButLeft: "{name} pediu revanche, e saiu por enquanto."

picture:
  save: Salvar imagem
  waiting: Carregando as jogadas da partida. Depois a imagem será salva.
  failed: Não foi possível criar a imagem. Tente de novo.
  player: "{won, select, true {{name} venceu} other {{name}}}"
  playerWithScore: "{won, select, true {{name} venceu: {score, number}} other {{name}: {score, number}}}"

replay:
  title: Replay
  slider: Passo
  back: Passo atrás
  "on": Passo à frente
  play: Reproduzir
  pause: Pausar
  loading: Carregando as jogadas da partida…
  empty: Não há jogadas para mostrar.
  start: O começo
  keys: Setas avançam, Espaço reproduz, Esc fecha.

waitingRoom:
  title: "{name} espera um amigo"
  watchOnly: Este link é só para assistir. Para jogar, peça o link de convite a {name}.
  invited: Você está assistindo. O lugar ainda está livre.
  join: Quero entrar

share:
  title: Compartilhar
  copy: Copiar
  copied: Copiado
  copyByHand: "O link está selecionado: copie à mão."
  send: Enviar
  qrCode: Código QR
  qrCodeOf: "Código QR: {link}"
  loopback: >-
    Este endereço só funciona neste computador. Para outro aparelho, inicie o Punball com --host
    0.0.0.0 e abra o endereço que ele mostrar.
  invite:
    title: Link de convite
    about: Joga quem entrar primeiro por ele.
    elsewhere: O link de convite está no navegador que criou esta partida. Abra a partida lá, ou comece outra.
  watch:
    title: Link para assistir
    about: Com ele, qualquer pessoa assiste, mas não joga.
  party:
    title: Link do torneio
    about: Com ele, qualquer pessoa entra no torneio.
  map:
    title: Link do mapa
    about: >-
      Com ele, qualquer pessoa joga neste mapa ou edita uma cópia. Dura 90 dias desde a última vez
      que foi compartilhado ou jogado.
  private:
    summary: Continuar em outro navegador
    title: Link privado
    about: Quem abrir joga como você. Não passe para ninguém.
    copy: Copiar para mim
    copied: Lugar copiado
    warning: Cole só num navegador seu. Para mostrar a um amigo, copie o link para assistir.

desk:
  armies: Exércitos
  turns: Jogadas
  noTurns: Nenhuma ainda.
  hint: Escolha uma para rever.
  turn: "Jogada {number, number}, {name}: {summary}"
