names:
  amber: "Bunt{gender, select, f {e} n {es} other {er}} {animal}"
  bold: "Kühn{gender, select, f {e} n {es} other {er}} {animal}"
  brave: "Tapfer{gender, select, f {e} n {es} other {er}} {animal}"
  breezy: "Locker{gender, select, f {e} n {es} other {er}} {animal}"
  bright: "Hell{gender, select, f {e} n {es} other {er}} {animal}"
  calm: "Ruhig{gender, select, f {e} n {es} other {er}} {animal}"
  cheery: "Heiter{gender, select, f {e} n {es} other {er}} {animal}"
  clever: "Schlau{gender, select, f {e} n {es} other {er}} {animal}"
  cosmic: "Kosmisch{gender, select, f {e} n {es} other {er}} {animal}"
  curious: "Neugierig{gender, select, f {e} n {es} other {er}} {animal}"
  dapper: "Schick{gender, select, f {e} n {es} other {er}} {animal}"
  daring: "Mutig{gender, select, f {e} n {es} other {er}} {animal}"
  eager: "Eifrig{gender, select, f {e} n {es} other {er}} {animal}"
  gentle: "Sanft{gender, select, f {e} n {es} other {er}} {animal}"
  golden: "Golden{gender, select, f {e} n {es} other {er}} {animal}"
  happy: "Froh{gender, select, f {e} n {es} other {er}} {animal}"
  inky: "Kreativ{gender, select, f {e} n {es} other {er}} {animal}"
  jolly: "Lustig{gender, select, f {e} n {es} other {er}} {animal}"
  keen: "Wach{gender, select, f {e} n {es} other {er}} {animal}"
  lively: "Munter{gender, select, f {e} n {es} other {er}} {animal}"
  lucky: "Glücklich{gender, select, f {e} n {es} other {er}} {animal}"
  merry: "Fröhlich{gender, select, f {e} n {es} other {er}} {animal}"
  mighty: "Stark{gender, select, f {e} n {es} other {er}} {animal}"
  nimble: "Flink{gender, select, f {e} n {es} other {er}} {animal}"
  noble: "Edl{gender, select, f {e} n {es} other {er}} {animal}"
  plucky: "Keck{gender, select, f {e} n {es} other {er}} {animal}"
  quiet: "Leis{gender, select, f {e} n {es} other {er}} {animal}"
  silver: "Silbern{gender, select, f {e} n {es} other {er}} {animal}"
  steady: "Treu{gender, select, f {e} n {es} other {er}} {animal}"
  sunny: "Sonnig{gender, select, f {e} n {es} other {er}} {animal}"
  swift: "Schnell{gender, select, f {e} n {es} other {er}} {animal}"
  witty: "Witzig{gender, select, f {e} n {es} other {er}} {animal}"

animals:
  badger: Dachs
  beetle: Käfer
  bison: Bison
  crane: Kranich
  dolphin: Delfin
  falcon: Falke
  finch: Fink
  fox: Fuchs
  gecko: Gecko
  hare: Hase
  hedgehog: Igel
  heron: Reiher
  ibis: Ibis
  koala: Koala
  lark: Lerche
  llama: Lama
  lynx: Luchs
  magpie: Elster
  marmot: Murmeltier
  moose: Elch
  newt: Molch
  otter: Otter
  owl: Eule
  panda: Panda
  pelican: Pelikan
  penguin: Pinguin
  puffin: Papagei
  raven: Rabe
  robin: Meise
  squirrel: Hörnchen
  tiger: Tiger
  wombat: Wombat

gender: >-
  {animal, select, lark {f} llama {n} magpie {f} marmot {n} owl {f} robin {f} squirrel {n} other
  {m}}
