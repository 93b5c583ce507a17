names:
  trout-stream: Riacho das Trutas
  otter-ford: Vau da Lontra
  toll-bridge: Ponte do Pedágio
  lazy-bend: Curva Preguiçosa
  willow-loop: Volta do Salgueiro
  eel-brook: Ribeirão da Enguia
  waters-meet: Encontro das Águas
  heron-fork: Forquilha da Garça
  twin-streams: Riachos Gêmeos
  swan-castle: Castelo do Cisne
  four-towers: Quatro Torres
  damp-keep: Torreão Úmido
  empty-village: Aldeia Vazia
  cobble-lane: Rua das Pedras
  old-market: Mercado Velho
  border-wall: Muro da Fronteira
  broken-gate: Portão Quebrado
  last-watch: Última Vigia
  roofless-abbey: Abadia sem Teto
  owl-chapel: Capela da Coruja
  silent-bells: Sinos Calados
  old-arena: Velha Arena
  lion-court: Pátio do Leão
  round-walls: Muralha Redonda
  goat-pass: Passo da Cabra
  windy-gap: Passo do Vento
  raven-peak: Pico do Corvo
  echo-gorge: Garganta do Eco
  mule-track: Trilha das Mulas
  zigzag-valley: Vale Zigue-Zague
  dancing-stones: Pedras Dançantes
  moon-ring: Anel da Lua
  sleeping-giants: Sono dos Gigantes
  cold-crater: Cratera Fria
  cinder-bowl: Bacia de Cinzas
  hidden-pool: Poço Escondido
  mirror-lake: Lago Espelho
  pike-water: Lagoa do Lúcio
  hermit-lake: Lago do Eremita
  puffin-isles: Ilhas das Gaivotas
  seal-rocks: Rochas das Focas
  castaway-sound: Canal do Náufrago
  lantern-bay: Baía da Lanterna
  crab-cove: Enseada do Siri
  shipwreck-coast: Costa do Naufrágio
  frog-marsh: Brejo dos Sapos
  misty-fen: Pântano da Névoa
  wet-boots: Botas Molhadas
  badger-wood: Bosque do Texugo
  acorn-forest: Mata das Bolotas
  fox-thicket: Moita da Raposa
  deer-glades: Clareiras do Cervo
  lost-path: Trilha Perdida
  mushroom-dell: Vale dos Cogumelos
  scarecrow-farm: Sítio do Espantalho
  barley-fields: Campos de Cevada
  hare-meadows: Prados da Lebre
  plum-orchard: Pomar de Ameixas
  walled-garden: Jardim Murado
  cider-rows: Pomar da Sidra
