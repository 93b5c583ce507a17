names:
  trout-stream: Ru des Truites
  otter-ford: Gué des Loutres
  toll-bridge: Pont à péage
  lazy-bend: Méandre paresseux
  willow-loop: Boucle des Saules
  eel-brook: Ru des Anguilles
  waters-meet: Confluent
  heron-fork: Fourche du Héron
  twin-streams: Ruisseaux jumeaux
  swan-castle: Château du Cygne
  four-towers: Quatre Tours
  damp-keep: Donjon humide
  empty-village: Village désert
  cobble-lane: Ruelle pavée
  old-market: Vieux Marché
  border-wall: Mur frontière
  broken-gate: Porte brisée
  last-watch: Dernier Guet
  roofless-abbey: Abbaye sans toit
  owl-chapel: Chapelle du Hibou
  silent-bells: Cloches muettes
  old-arena: Vieilles Arènes
  lion-court: Cour des Lions
  round-walls: Remparts ronds
  goat-pass: Col des Chèvres
  windy-gap: Brèche des Vents
  raven-peak: Pic du Corbeau
  echo-gorge: Gorges de l’Écho
  mule-track: Sentier muletier
  zigzag-valley: Val Zigzag
  dancing-stones: Pierres qui dansent
  moon-ring: Cercle de Lune
  sleeping-giants: Géants endormis
  cold-crater: Cratère froid
  cinder-bowl: Cirque des Cendres
  hidden-pool: Mare cachée
  mirror-lake: Lac Miroir
  pike-water: Étang du Brochet
  hermit-lake: Lac de l’Ermite
  puffin-isles: Îles aux Macareux
  seal-rocks: Rochers aux Phoques
  castaway-sound: Passe du Naufragé
  lantern-bay: Baie des Lanternes
  crab-cove: Crique aux Crabes
  shipwreck-coast: Côte des Épaves
  frog-marsh: Mare aux Grenouilles
  misty-fen: Marais brumeux
  wet-boots: Bottes mouillées
  badger-wood: Bois du Blaireau
  acorn-forest: Forêt des Chênes
  fox-thicket: Fourré du Renard
  deer-glades: Clairières aux Cerfs
  lost-path: Sentier perdu
  mushroom-dell: Vallon des Cèpes
  scarecrow-farm: Clos de l’Épouvantail
  barley-fields: Champs d’orge
  hare-meadows: Prés aux Lièvres
  plum-orchard: Verger aux Prunes
  walled-garden: Jardin clos
  cider-rows: Allées du Cidre
