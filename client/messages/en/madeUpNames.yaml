# The names that the server makes up, by their two English words. No two may come out alike, and none
# may be an insult: choose another animal or adjective if need be.

names:
  amber: "{gender, select, other {Amber}} {animal}"
  bold: "{gender, select, other {Bold}} {animal}"
  brave: "{gender, select, other {Brave}} {animal}"
  breezy: "{gender, select, other {Breezy}} {animal}"
  bright: "{gender, select, other {Bright}} {animal}"
  calm: "{gender, select, other {Calm}} {animal}"
  cheery: "{gender, select, other {Cheery}} {animal}"
  clever: "{gender, select, other {Clever}} {animal}"
  cosmic: "{gender, select, other {Cosmic}} {animal}"
  curious: "{gender, select, other {Curious}} {animal}"
  dapper: "{gender, select, other {Dapper}} {animal}"
  daring: "{gender, select, other {Daring}} {animal}"
  eager: "{gender, select, other {Eager}} {animal}"
  gentle: "{gender, select, other {Gentle}} {animal}"
  golden: "{gender, select, other {Golden}} {animal}"
  happy: "{gender, select, other {Happy}} {animal}"
  inky: "{gender, select, other {Inky}} {animal}"
  jolly: "{gender, select, other {Jolly}} {animal}"
  keen: "{gender, select, other {Keen}} {animal}"
  lively: "{gender, select, other {Lively}} {animal}"
  lucky: "{gender, select, other {Lucky}} {animal}"
  merry: "{gender, select, other {Merry}} {animal}"
  mighty: "{gender, select, other {Mighty}} {animal}"
  nimble: "{gender, select, other {Nimble}} {animal}"
  noble: "{gender, select, other {Noble}} {animal}"
  plucky: "{gender, select, other {Plucky}} {animal}"
  quiet: "{gender, select, other {Quiet}} {animal}"
  silver: "{gender, select, other {Silver}} {animal}"
  steady: "{gender, select, other {Steady}} {animal}"
  sunny: "{gender, select, other {Sunny}} {animal}"
  swift: "{gender, select, other {Swift}} {animal}"
  witty: "{gender, select, other {Witty}} {animal}"

animals:
  badger: Badger
  beetle: Beetle
  bison: Bison
  crane: Crane
  dolphin: Dolphin
  falcon: Falcon
  finch: Finch
  fox: Fox
  gecko: Gecko
  hare: Hare
  hedgehog: Hedgehog
  heron: Heron
  ibis: Ibis
  koala: Koala
  lark: Lark
  llama: Llama
  lynx: Lynx
  magpie: Magpie
  marmot: Marmot
  moose: Moose
  newt: Newt
  otter: Otter
  owl: Owl
  panda: Panda
  pelican: Pelican
  penguin: Penguin
  puffin: Puffin
  raven: Raven
  robin: Robin
  squirrel: Squirrel
  tiger: Tiger
  wombat: Wombat

# Never shown: it gives the {gender} above. {animal} is a key under `animals`.
gender: "{animal, select, other {m}}"
