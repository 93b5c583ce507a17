title: Editor de mapas
untitled: Meu mapa
tryIt: Testar
saveFile: Baixar
undo: Desfazer
redo: Refazer
sheet: A folha. As setas movem o cursor, Espaço desenha e o ponto de interrogação lista as teclas.

tool:
  water: Água
  tree: Bosque
  rock: Rochas
  ridge: Serra
  ruin: Muro
  bridge: Ponte
  soldier: Soldado
  tank: Tanque
  jet: Avião
  boat: Barco
  move: Mover
  rubber: Apagar

mirror: Espelho

thickness:
  thin: Fino
  medium: Médio
  thick: Grosso
  change: "Traço: {now}"

changeSide: "Lado: {now}"

group:
  ground: Terreno
  change: Mudanças
  armies: Exércitos
  settings: Lápis

hint:
  water: Desenhe um rio. Feche a volta e vira lago.
  tree: "Toque: uma árvore. Trace uma sebe, ou feche e vira bosque."
  rock: Toque para pôr uma rocha, ou desenhe um monte.
  ridge: Desenhe uma serra. Feche a volta e vira montanha.
  ruin: "Desenhe um muro, e ele se endireita. Toque: uma torre."
  bridge: Toque na água, ou desenhe de margem a margem.
  unit: Toque para pôr. Arraste uma unidade ou base para mover.
  boat: Toque na água para pôr um barco.
  move: Arraste unidades, bases, terreno ou a própria folha.
  rubber: Toque em algo para apagar, ou esfregue uma parte.
  keys: Setas movem, Espaço desenha, Enter toca. ? lista as teclas.
  stroking: Setas continuam, Espaço termina, Esc cancela.

piece:
  figure: >-
    {kind, select, soldier {soldado {side, select, 0 {azul} other {vermelho}}} tank {tanque {side,
    select, 0 {azul} other {vermelho}}} jet {avião {side, select, 0 {azul} other {vermelho}}} boat
    {barco {side, select, 0 {azul} other {vermelho}}} other {base {side, select, 0 {azul} other
    {vermelha}}}}
  terrain: "{kind, select, water {água} tree {bosque} rock {rochas} ridge {serra} ruin {muro} other {ponte}}"

cursor:
  at: "{place}: {what}"
  openGround: campo aberto

did:
  drew: "Você desenhou: {what}."
  placed: Você pôs um {what} em {place}.
  moved: "Você moveu: {what}. Agora está em {place}."
  removed: "Você apagou: {what}."
  rubbed: Apagado.
  mirrored: Agora as duas metades são iguais.
  undone: Desfeito.
  redone: Refeito.
  nothing: Nada mudou.
  nothingHere: Não há nada aqui para pegar.
  pickedUp: "Você pegou: {what}. Mova com as setas e solte com Espaço."
  pencilDown: Lápis no papel. As setas desenham, e Espaço termina.
  cancelled: Cancelado.
  mirror: >-
    {on, select, true {Espelho ligado: tudo o que você fizer se repete do outro lado.} other
    {Espelho desligado.}}

note:
  armyFull: Cada lado tem no máximo {most, plural, one {# unidade} other {# unidades}}.
  sheetFull: Não cabe mais terreno na folha. Apague um pouco antes.
  baseStays: Uma base pode ser movida, mas não apagada.
  parDropped: O desafio mudou, então ficou sem par.
  symmetrical: As duas metades já são iguais.
  atRisk: Este navegador não guarda seu rascunho. Baixe o arquivo antes de sair.

check:
  title: Erros
  mendFirst: Antes de poder jogar
  checking: Conferindo…
  sound: Sem erros. Pronto para jogar.
  unchecked: "Os erros não estão sendo conferidos: o servidor não responde."
  faulty: "{first}{count, plural, offset:1 =1 {} one { E mais um erro.} other { E mais # erros.}}"

fault:
  inWater: Há um {what} na água.
  onLand: Há um {what} em terra firme.
  offSheet: Um {what} passa da borda da folha.
  overlaps: >-
    Há um {what} {obstacle, select, tree {no meio das árvores} rock {nas rochas} ridge {numa serra}
    ruin {dentro de um muro} other {perto demais de uma base}}.
  crowded: Há um {what} em cima de outra unidade.
  basesOverlap: As duas bases se sobrepõem.
  noArmy: "{side, select, 0 {O Azul} other {O Vermelho}} precisa de um soldado, um tanque ou um avião."
  onlyBoats: >-
    {side, select, 0 {O Azul} other {O Vermelho}} precisa de um soldado, um tanque ou um avião:
    barcos não atiram.
  armyTooLarge: >-
    {side, select, 0 {O Azul} other {O Vermelho}} tem {count, plural, one {# unidade} other {#
    unidades}}, e o máximo é {most, number}.
  tangled: Este contorno cruza a si mesmo. Apague tudo, ou só um pedaço.
  tooMuchTerrain: Há mais terreno do que cabe num mapa. Apague um pouco.
  noName: O mapa precisa de um nome.
  other: Há algo aqui que não é permitido num mapa. Apague ou desfaça.

settings:
  title: Este mapa
  open: "{name}: nome, tamanho e regras"
  noName: Sem nome
  name: Nome
  width: Casas de largura
  height: Casas de altura
  baseHits: Acertos para derrubar a base
  turnLimit: Limite de jogadas
  still: Desafio solo
  stillHelp: O Vermelho fica parado, e só o Azul joga.
  par: Par, em jogadas
  none: Nenhum
  range: Digite um número inteiro de {least, number} a {most, number}.

menu:
  title: Menu
  settings: Nome, tamanho e regras
  mirrorFrom: "{side, select, 0 {Espelhar o lado azul no vermelho} other {Espelhar o lado vermelho no azul}}"

open:
  title: Abrir um mapa
  blank: Folha em branco
  file: Abrir arquivo
  fetching: Carregando…
  draftKept: Seus rascunhos ficam como estão.
  shelf:
    drafts: Rascunhos
    skirmish: Escaramuças
    battle: Batalhas
    mission: Missões
  noDrafts: Tudo o que você desenhar fica aqui.
  openNow: Aberto agora
  changed: "{when, date}"
  discard: Jogar fora
  discardSure: De vez?
  discarded: Jogado fora.
  tooManyDrafts: >-
    Este navegador guarda no máximo {most, plural, one {# rascunho} other {# rascunhos}}. Antes,
    jogue um fora em “Abrir um mapa”.
  failed: Esse mapa não abriu
  toDraft: Ir ao meu rascunho
  mend: Abrir e consertar
  mendHelp: O editor marca o que você pode consertar desenhando; o resto, ele corrige ou deixa de fora.

share:
  title: Compartilhar
  making: Criando o link…
  snapshot: O link guarda o mapa como ele está agora. Se mudar algo, compartilhe de novo para ter outro link.

keys:
  title: Teclas
  list:
    arrows: { key: Setas, does: "Mover o cursor uma casa, ou um quarto com Shift" }
    space: { key: Espaço, does: "Encostar o lápis ou pegar algo. De novo, para terminar" }
    enter: { key: Enter, does: "Tocar: pôr uma árvore, rocha, ponte ou unidade" }
    escape: { key: Esc, does: Cancelar o traço }
    delete: { key: Delete, does: Apagar o que está sob o cursor }
    next: { key: "N, F", does: "Ir à próxima unidade ou base, ou ao próximo erro" }
    ground: { key: "1 a 6", does: "Água, bosque, rochas, serra, muro, ponte" }
    units: { key: "7 a 0", does: "Soldado, tanque, avião, barco" }
    change: { key: "V, E", does: "Mover, apagar" }
    settings: { key: "B, S, M", does: "Grossura, lado, espelho" }
    undo: { key: "Z, Y", does: "Desfazer, refazer" }
    zoom: { key: "+, −, W", does: "Aproximar, afastar, folha inteira" }
    try: { key: T, does: Testar o mapa }
