names:
  trout-stream: Río Truchero
  otter-ford: Vado de la Nutria
  toll-bridge: Puente del Peaje
  lazy-bend: Recodo Perezoso
  willow-loop: Curva del Sauce
  eel-brook: Arroyo Anguila
  waters-meet: Cruce de Aguas
  heron-fork: Horquilla de la Garza
  twin-streams: Arroyos Gemelos
  swan-castle: Castillo del Cisne
  four-towers: Cuatro Torres
  damp-keep: Torreón Húmedo
  empty-village: Aldea Vacía
  cobble-lane: Calle Empedrada
  old-market: Mercado Viejo
  border-wall: Muro Fronterizo
  broken-gate: Portón Roto
  last-watch: Última Guardia
  roofless-abbey: Abadía sin Techo
  owl-chapel: Capilla del Búho
  silent-bells: Campanas Mudas
  old-arena: Viejo Coliseo
  lion-court: Patio del León
  round-walls: Muralla Redonda
  goat-pass: Paso de la Cabra
  windy-gap: Paso del Viento
  raven-peak: Pico del Cuervo
  echo-gorge: Cañón del Eco
  mule-track: Senda de Mulas
  zigzag-valley: Valle Zigzag
  dancing-stones: Piedras Danzantes
  moon-ring: Anillo de Luna
  sleeping-giants: Gigantes Dormidos
  cold-crater: Cráter Frío
  cinder-bowl: Hoyo de Ceniza
  hidden-pool: Poza Escondida
  mirror-lake: Lago Espejo
  pike-water: Laguna del Lucio
  hermit-lake: Lago del Ermitaño
  puffin-isles: Islas Frailecillo
  seal-rocks: Rocas de las Focas
  castaway-sound: Canal del Náufrago
  lantern-bay: Bahía del Farol
  crab-cove: Cala Cangrejo
  shipwreck-coast: Costa del Naufragio
  frog-marsh: Charca de Ranas
  misty-fen: Pantano Brumoso
  wet-boots: Botas Mojadas
  badger-wood: Bosque del Tejón
  acorn-forest: Bosque Bellota
  fox-thicket: Matorral del Zorro
  deer-glades: Claros del Ciervo
  lost-path: Senda Perdida
  mushroom-dell: Valle de los Hongos
  scarecrow-farm: El Espantapájaros
  barley-fields: Campos de Cebada
  hare-meadows: Prados de la Liebre
  plum-orchard: Los Ciruelos
  walled-garden: Jardín Amurallado
  cider-rows: Huerto de la Sidra
