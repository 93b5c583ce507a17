title: Torneio
named: Torneio de {game}
final: A final
opening: Procurando o torneio…
stillTrying: Esta página continua tentando.
trouble: Sem conexão. Seu lugar está guardado.

code:
  title: Entrar num torneio
  label: O código na tela
  go: Ir
  malformed: Um código tem {length, number} letras e números. Você também pode colar o link do torneio.

make:
  title: Criar um torneio
  about: Para a turma ou um grupo. Todos jogam uma partida atrás da outra, e os dois melhores vão à final.
  game: Jogo
  minutes: Minutos
  names: Nomes
  own: Os próprios
  madeUp: Inventados
  submit: Criar o torneio

noSuch:
  title: Esse torneio não existe
  advice: Nenhum torneio tem o código {code}. Confira na tela de quem organiza. Um torneio dura um dia.
  badLink: Este link não traz código de torneio. Ele pode ter sido cortado.

join:
  about: "{minutes, plural, one {Um minuto} other {# minutos}} de partidas, e depois a final."
  present: "{count, plural, =0 {Você chegou antes de todos.} one {# pessoa já entrou.} other {# pessoas já entraram.}}"
  name: Seu nome
  shown: Todos vão ver. Deixe em branco para ter um inventado.
  madeUp: Você vai ganhar um nome inventado.
  submit: Entrar
  watch: Só assistir
  podium: Ver o pódio
  full:
    title: Este torneio está cheio
    advice: >-
      Ele tem {most, number} jogadores, e não cabem mais. Se quem organiza remover alguém, você
      poderá entrar por aqui.
  late:
    title: Tarde demais para entrar
    advice: O tempo deste torneio acabou. Você ainda pode assistir à final.
  over:
    title: Este torneio acabou
    advice: A final já foi jogada. Peça um código novo a quem organiza.

removed:
  title: Você está fora do torneio
  advice: Quem organiza removeu você. Se havia uma partida em jogo, a vitória fica com seu rival.

lesson:
  waiting: Você entrou! Aprenda o jogo enquanto espera.
  begun: O torneio começou! Termine ou pule isto.

time:
  left: Restam {time}
  paused: "Em pausa: {time}"
  up: Fim do tempo
  inMatch: Torneio · {time}

roll:
  count: "{count, plural, =0 {Ninguém entrou ainda} one {# já entrou} other {# já entraram}}"
  empty: >-
    Escaneie ou digite o código, e seu nome aparece aqui. Todos jogam uma partida atrás da outra, e
    os dois melhores vão à final.

standings:
  title: Classificação
  rule: "2 por vitória, 1 por empate"
  top: os {shown, number} melhores de {count, number}
  points: "{points, plural, =0 {# pontos} one {# ponto} other {# pontos}}"
  place: >-
    Você está em {place, selectordinal, other {#.º}} lugar entre {count, number}, com {points,
    plural, =0 {# pontos} one {# ponto} other {# pontos}}

last:
  won: Você venceu {name}.
  lost: Você perdeu para {name}.
  drew: Você empatou com {name}.

player:
  you: Você é {name}
  waiting:
    title: Você entrou!
    about: Deixe esta página aberta. Sua primeira partida abre quando o torneio começar.
  playing:
    title: Procurando rival…
    about: Sua partida abre sozinha assim que alguém ficar livre.
  resting:
    title: Descansando
    about: Seus pontos continuam valendo. Se você chegar à final, ela abre aqui.
  paused:
    title: Torneio em pausa
    about: As partidas voltam quando quem organiza retomar.
  closing:
    title: Acabou o tempo!
    about: >-
      {count, plural, =0 {A final já vai começar.} one {A última partida está terminando. Depois vem
      a final.} other {# partidas estão terminando. Depois vem a final.}}
  final:
    title: A final começou
    about: Depois vem o pódio.
  rest: Descansar
  ready: Quero jogar
  learn: Treinar
  next: Outra partida
  finalist: Você está na final. Boa sorte!
  toPodium: Ao pódio
  watch: Ver uma partida
  watchFinal: Ver a final

invitation:
  title: Como entrar
  goTo: Abra {address} e digite
  qrCode: "Código QR: o link do torneio"
  link: Link

screen:
  minutes: "{minutes, plural, one {# minuto} other {# minutos}}"
  fullScreen: Tela cheia
  play: Jogar também
  playIt: Jogar
  backToPlay: Voltar a jogar
  playing: "{count, plural, =0 {Formando os pares…} one {# partida em jogo} other {# partidas em jogo}}"
  paused: >-
    {count, plural, =0 {Em pausa: sem novas partidas} one {Em pausa: # partida por terminar} other
    {Em pausa: # partidas por terminar}}
  closing: >-
    {count, plural, =0 {Lá vem a final…} one {A última partida, depois a final} other {As últimas #
    partidas, depois a final}}
  idle: Só recebe rival quem está com a página do torneio à vista e já terminou ou pulou a lição.
  draw: Empate
  watch: Ver {blue} contra {red}
  removed: "(fora)"

host:
  title: Controles do torneio
  screen: Tela grande
  start: Começar o torneio
  tooFew: Começar (mínimo dois)
  pause: Pausar
  resume: Retomar
  end:
    label: Encerrar
    question: Encerrar o torneio agora?
    consequence: As partidas em jogo terminam, e depois os dois melhores jogam a final.
    decline: Seguir jogando
    confirm: Ir à final

players:
  title: Jogadores
  rename: Renomear
  renameWho: Renomear {name}
  newName: Novo nome
  orMadeUp: Deixe em branco para usar um inventado.
  remove: Remover
  removeWho: Remover {name}
  question: Remover {name}?
  consequence: A pessoa perde os pontos e a partida que estiver jogando. Não dá para desfazer.
  decline: Deixar ficar
  confirm: Sim, remover

podium:
  wins: "{name} venceu!"
  youWin: Você venceu o torneio!
  place: "{place, selectordinal, other {#.º}}"
  own: Você ficou em {place, selectordinal, other {#.º}} lugar entre {count, number}.
  beat: "{winner} venceu {loser} na final."
  drawn: A final empatou, então vence quem estava na frente.
  over: O torneio acabou
  noWinner: Não sobrou ninguém no fim, então ninguém vence.
  hostAnother: Criar outro
  joinAnother: Entrar em outro torneio
