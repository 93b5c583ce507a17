names:
  amber: "{animal} {gender, select, f {Ambrée} other {Ambré}}"
  bold: "{animal} {gender, select, f {Hardie} other {Hardi}}"
  brave: "Brave {animal}"
  breezy: "{animal} Zen"
  bright: "{animal} {gender, select, f {Brillante} other {Brillant}}"
  calm: "{animal} Calme"
  cheery: "{animal} {gender, select, f {Rieuse} other {Rieur}}"
  clever: "{animal} {gender, select, f {Maligne} other {Malin}}"
  cosmic: "{animal} Cosmique"
  curious: "{animal} {gender, select, f {Curieuse} other {Curieux}}"
  dapper: "{animal} Chic"
  daring: "{animal} Intrépide"
  eager: "{animal} {gender, select, f {Enjouée} other {Enjoué}}"
  gentle: "{gender, select, f {Gentille} other {Gentil}} {animal}"
  golden: "{animal} {gender, select, f {Dorée} other {Doré}}"
  happy: "{animal} {gender, select, f {Heureuse} other {Heureux}}"
  inky: "{animal} Artiste"
  jolly: "{animal} {gender, select, f {Joviale} other {Jovial}}"
  keen: "{animal} {gender, select, f {Futée} other {Futé}}"
  lively: "{animal} {gender, select, f {Vive} other {Vif}}"
  lucky: "{animal} {gender, select, f {Chanceuse} other {Chanceux}}"
  merry: "{gender, select, f {Joyeuse} other {Joyeux}} {animal}"
  mighty: "{animal} {gender, select, f {Puissante} other {Puissant}}"
  nimble: "{animal} Agile"
  noble: "Noble {animal}"
  plucky: "{animal} {gender, select, f {Vaillante} other {Vaillant}}"
  quiet: "{animal} {gender, select, f {Discrète} other {Discret}}"
  silver: "{animal} {gender, select, f {Argentée} other {Argenté}}"
  steady: "{animal} Solide"
  sunny: "{animal} Solaire"
  swift: "{animal} Rapide"
  witty: "{animal} {gender, select, f {Rusée} other {Rusé}}"

animals:
  badger: Castor
  beetle: Scarabée
  bison: Bison
  crane: Cigogne
  dolphin: Dauphin
  falcon: Faucon
  finch: Pinson
  fox: Renard
  gecko: Gecko
  hare: Lièvre
  hedgehog: Hérisson
  heron: Héron
  ibis: Ibis
  koala: Koala
  lark: Alouette
  llama: Lama
  lynx: Lynx
  magpie: Pie
  marmot: Marmotte
  moose: Élan
  newt: Triton
  otter: Loutre
  owl: Hibou
  panda: Panda
  pelican: Pélican
  penguin: Pingouin
  puffin: Macareux
  raven: Corbeau
  robin: Mésange
  squirrel: Écureuil
  tiger: Tigre
  wombat: Wombat

gender: >-
  {animal, select, crane {f} lark {f} magpie {f} marmot {f} otter {f} robin {f} other {m}}
