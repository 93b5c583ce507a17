names:
  trout-stream: Forellenbach
  otter-ford: Otterfurt
  toll-bridge: Zollbrücke
  lazy-bend: Träge Biegung
  willow-loop: Weidenschleife
  eel-brook: Aalgraben
  waters-meet: Zusammenfluss
  heron-fork: Reihergabel
  twin-streams: Zwillingsbäche
  swan-castle: Schwanenburg
  four-towers: Vier Türme
  damp-keep: Feuchte Feste
  empty-village: Leeres Dorf
  cobble-lane: Pflastergasse
  old-market: Alter Markt
  border-wall: Grenzwall
  broken-gate: Zerbrochenes Tor
  last-watch: Letzte Wacht
  roofless-abbey: Abtei ohne Dach
  owl-chapel: Eulenkapelle
  silent-bells: Stumme Glocken
  old-arena: Alte Arena
  lion-court: Löwenhof
  round-walls: Ringmauer
  goat-pass: Ziegenpass
  windy-gap: Windscharte
  raven-peak: Rabenspitze
  echo-gorge: Echoschlucht
  mule-track: Eselspfad
  zigzag-valley: Zickzacktal
  dancing-stones: Tanzende Steine
  moon-ring: Mondring
  sleeping-giants: Schlafende Riesen
  cold-crater: Kalter Krater
  cinder-bowl: Aschekessel
  hidden-pool: Versteckter Teich
  mirror-lake: Spiegelsee
  pike-water: Hechtweiher
  hermit-lake: Einsiedlersee
  puffin-isles: Lummeninseln
  seal-rocks: Robbenfelsen
  castaway-sound: Robinsonsund
  lantern-bay: Laternenbucht
  crab-cove: Krabbenbucht
  shipwreck-coast: Wrackküste
  frog-marsh: Froschsumpf
  misty-fen: Nebelmoor
  wet-boots: Nasse Stiefel
  badger-wood: Dachswald
  acorn-forest: Eichenhain
  fox-thicket: Fuchsdickicht
  deer-glades: Rehlichtung
  lost-path: Verlorener Pfad
  mushroom-dell: Pilzgrund
  scarecrow-farm: Vogelscheuchenhof
  barley-fields: Gerstenfelder
  hare-meadows: Hasenwiesen
  plum-orchard: Pflaumengarten
  walled-garden: Mauergarten
  cider-rows: Mostallee
