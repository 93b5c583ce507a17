card:
  blurb: "A guerra de lápis: puxe, calcule e solte."
  quickMatchBlurb: Você joga uma escaramuça, de uns 4 minutos.
  chooseMap: Escolher mapa
  draw: Criar mapa
  leaderboard: Ranking
  practice: Treino
  learn: Aprenda a jogar em um minuto

summary:
  skirmish: "Escaramuça: {map}"
  always: "Escaramuça: sempre {map}"
  relaxed: ritmo tranquilo
  off: sem ritmo
  unranked: sem ranking

length:
  legend: Duração
  skirmish: "Escaramuça,\nuns 4 minutos"
  battle: "Batalha,\nuns 20 minutos"
  "on": "{length}, no mapa {map}."
  limited: No mapa de um jogador, com no máximo {turns, plural, one {# jogada} other {# jogadas}} por lado.
  unlimited: No mapa de um jogador.

strength:
  legend: Nível do bot
  rookie: Novato
  regular: Sargento
  veteran: Veterano
  ace: Ás

bests:
  title: Seus recordes no Punball
  run: "Melhor campanha: {score, plural, =0 {# pontos} one {# ponto} other {# pontos}}, rodada {round, number}"
  skirmish: "{bot} vencido em {turns, plural, one {# jogada} other {# jogadas}} na folha {map}"
  sheets: "Folhas de escaramuça vencidas: {won, number} de {all, number}"

battlefields:
  twobridges: Duas Pontes
  steppingstones: Caminho das Pedras
  oldtown: Cidade Velha
  eaglepass: Passo da Águia
  wildwood: Mata Brava
  longlake: Lago Comprido
  stonecircle: Círculo de Pedra
  castlemoat: Fosso do Castelo
  hedgerows: Cercas Vivas
  smugglersneck: Istmo dos Piratas

mapKind:
  own: Mapa próprio
  shared: Mapa por link
  daily: Folha do dia
  mission: Missão

caption:
  round: Rodada {round, number}
  practiceRound: Treino, rodada {round, number}
  turnsLeft: "{turns, plural, =0 {Sem jogadas} one {Última jogada} other {Restam # jogadas}}"
  turnsLeftOn: "{turns} · {map}"
  against: "{map}, contra o {bot}"

limit:
  goal: Destrua a base ou termine com mais pontos.
  countdown: "{turns, plural, =0 {Sem jogadas!} one {Última jogada!} other {Faltam # jogadas!}}"
  left: "{who, select, you {Você lidera} blue {O Azul lidera} other {O Vermelho lidera}}, com mais em pé."
  pressure: "{who, select, you {Você lidera} blue {O Azul lidera} other {O Vermelho lidera}}, por avançar mais."
  level: Por enquanto, dá empate.

afterSkirmish:
  rout: Que goleada!
  won: Você venceu o {bot} em {turns, plural, one {# jogada} other {# jogadas}}.
  best: Seu recorde nesta folha!
  suggest: Vai encarar o {bot}?
  stepUp: Desafiar o {bot}
  another: Outra folha
  inviteToAnother: Outra folha, com novo link

end:
  base: "{loser} perdeu a base."
  army: "{loser} não tem mais com que atirar."
  outOfTurns: As jogadas acabaram.
  length:
    left: As jogadas acabaram, e {loser} tinha menos em pé.
    pressure: As jogadas acabaram com o mesmo em pé dos dois lados, mas {loser} avançou menos rumo à outra base.
    level: As jogadas acabaram com o mesmo em pé dos dois lados, e nenhum avançou mais que o outro.
  quiet: >-
    Não houve acertos em {turns, plural, one {# jogada} other {# jogadas}} de cada lado, então
    contou o que ficou em pé.

action:
  stroke: Seu traço
  land: Seu movimento
  board: Seu embarque
  bank: Sua pontuação
  continue: A próxima rodada
  retire: O fim da sua campanha

step:
  actor: O {kind, select, soldier {soldado} tank {tanque} jet {avião} other {barco}} {id} de {name}
  victim: o {kind, select, soldier {soldado} tank {tanque} other {avião}} {id} de {name}
  place: "{x} para a direita, {y} para baixo"
  destroys: "{actor} atira {grade, select, early {cedo} late {tarde} other {na hora certa}} e destrói {victim}."
  hitsBase: >-
    {actor} atira {grade, select, early {cedo} late {tarde} other {na hora certa}} e acerta a base
    de {name}, que já levou {hits, number} de {most, number} acertos.
  stopped: >-
    {actor} atira {grade, select, early {cedo} late {tarde} other {na hora certa}} e acerta {what,
    select, boat {um barco} other {um obstáculo}}.
  misses: "{actor} atira {grade, select, early {cedo} late {tarde} other {na hora certa}} e erra."
  streak: "{actor} traça um rastro, soltando {grade, select, early {cedo} late {tarde} other {na hora certa}}."
  boards: "{actor} sobe no barco {boat}."
  moves: "{actor} percorre {far, plural, =0 {# casas} one {# casa} other {# casas}}, até {place}."
  stays: "{actor} fica onde está."

turn:
  destroys: >-
    {kind, select, soldier {Soldado} tank {Tanque} other {Avião}} destrói {own, select, true
    {{victim, select, soldier {soldado amigo} tank {tanque amigo} other {avião amigo}}} other
    {{victim, select, soldier {um soldado} tank {um tanque} other {um avião}}}}
  hitsBase: >-
    {kind, select, soldier {Soldado} tank {Tanque} other {Avião}} acerta {own, select, true {a
    própria base} other {a base}}
  stopped: >-
    {kind, select, soldier {Soldado} tank {Tanque} other {Avião}} acerta {what, select, boat {um
    barco} other {um obstáculo}}
  misses: "{kind, select, soldier {Soldado} tank {Tanque} other {Avião}} erra"
  streak: "{kind, select, soldier {Soldado} tank {Tanque} jet {Avião} other {Barco}} parte"
  boards: "{kind, select, soldier {Soldado} other {Tanque}} embarca"
  moves: >-
    {kind, select, soldier {Soldado} tank {Tanque} jet {Avião} other {Barco}} percorre {far, plural,
    =0 {# casas} one {# casa} other {# casas}}
  stays: "{kind, select, soldier {Soldado} tank {Tanque} jet {Avião} other {Barco}} fica parado"

picture:
  title: "Punball: {map}"
  titleInRun: "Punball: {map}, rodada {round, number}"

sheet: "A folha: {map}. As setas escolhem uma unidade, e U mostra a lista."
unit: "{kind, select, soldier {soldado} tank {tanque} jet {avião} other {barco}} {id}"

verb:
  move: Mover
  strike: Atirar
  board: Embarcar
  land: "{kind, select, soldier {Descer soldado} other {Descer tanque}}"

tool:
  again: Repetir unidade
  againInShort: Repetir
  units: Tropas
  wholeSheet: Folha inteira
  zoomIn: Aproximar
  zoomOut: Afastar
  mute: Silenciar

prompt:
  skip: Toque na folha para pular.
  skipByKey: Esc pula.
  waiting: Esperando a jogada rival.
  watching: Você está assistindo.
  pick: Toque numa unidade sua.
  pickByKey: "Escolha a unidade: setas ou U."
  pickAgainByKey: "Escolha a unidade: setas ou U. A mesma: A."
  choose: >-
    {kind, select, soldier {O que seu soldado vai fazer?} tank {O que seu tanque vai fazer?} jet {O
    que seu avião vai fazer?} other {O que seu barco vai fazer?}}
  moveKey: M move.
  strikeKey: S atira.
  boardKey: B embarca.
  pull: >-
    {verb, select, move {Mover} other {Atirar}}: toque onde quiser, puxe para longe do alvo e
    {timed, select, true {solte no verde} other {solte}}.
  pullByKey: >-
    Setas: {degrees, number}°. + e −: {power, number}%. Segure Espaço e {timed, select, true {solte
    no verde} other {solte}}.

hint:
  boatTooFar: O barco está a {far, plural, one {# casa} other {# casas}}. Embarque a {reach, number} ou menos.
  boatFull: O barco está cheio.
  boatBlocked: Há um obstáculo ou uma base antes do barco.
  shoreNear: Mire em terra, dentro do anel amarelo.
  shoreTooFar: Não há margem a {reach, plural, one {# casa} other {# casas}}. Chegue mais perto.

note:
  noTurnSpent: Você não perdeu a vez. Segure, puxe para longe do alvo e solte.
  otherSides: Essa é do outro lado. Toque numa sua.

pull:
  pullBack: Puxe
  power: Força {power, number}%
  bearing: Rumo {degrees, number}, força {power, number}%
  grade: "{grade, select, early {Cedo} late {Tarde} other {Perfeito!}}"
  points: "+{points, number}"
  oops: Ops!

landing:
  slider: Distância
  value: "{far} de {whole} casas"
  commit: Mover aqui
  advice: Toque no verde ou deslize.
  adviceByKey: Setas escolhem, Enter move.
  nowhere: Por aí não há onde parar.
  shoreNear: A margem está ao alcance.
  shoreTooFar: A margem está longe demais.

roster:
  title: Tropas de {name}
  ashore: "{unit}, {place}."
  aboard: "{unit}, a bordo do {boat}, {place}."
  enemy: >-
    {kind, select, soldier {Soldado inimigo} tank {Tanque inimigo} jet {Avião inimigo} other {Base
    inimiga}}: {degrees}°, a {far} de distância.

army:
  pointsLeft: "{points} em pé"
  left: "{kind, select, soldier {Soldados} tank {Tanques} jet {Aviões} other {Barcos}}: {left, number} de {all, number}"
  base: "{left, plural, =0 {A base caiu} one {A base cai no próximo acerto} other {A base cai com # acertos}}"
