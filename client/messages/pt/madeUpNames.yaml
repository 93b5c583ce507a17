names:
  amber: "{animal} Âmbar"
  bold: "{animal} Audaz"
  brave: "{animal} Valente"
  breezy: "{animal} {gender, select, f {Risonha} other {Risonho}}"
  bright: "{animal} Brilhante"
  calm: "{animal} {gender, select, f {Calma} other {Calmo}}"
  cheery: "{animal} Alegre"
  clever: "{animal} {gender, select, f {Esperta} other {Esperto}}"
  cosmic: "{animal} {gender, select, f {Cósmica} other {Cósmico}}"
  curious: "{animal} {gender, select, f {Curiosa} other {Curioso}}"
  dapper: "{animal} Elegante"
  daring: "{animal} {gender, select, f {Ousada} other {Ousado}}"
  eager: "{animal} {gender, select, f {Animada} other {Animado}}"
  gentle: "{animal} Gentil"
  golden: "{animal} {gender, select, f {Dourada} other {Dourado}}"
  happy: "{animal} Feliz"
  inky: "{animal} {gender, select, f {Pintora} other {Pintor}}"
  jolly: "{animal} Jovial"
  keen: "{animal} Sagaz"
  lively: "{animal} Vivaz"
  lucky: "{animal} {gender, select, f {Sortuda} other {Sortudo}}"
  merry: "{animal} {gender, select, f {Festeira} other {Festeiro}}"
  mighty: "{animal} {gender, select, f {Poderosa} other {Poderoso}}"
  nimble: "{animal} Ágil"
  noble: "{animal} Nobre"
  plucky: "{animal} Tenaz"
  quiet: "{animal} {gender, select, f {Quieta} other {Quieto}}"
  silver: "{animal} {gender, select, f {Prateada} other {Prateado}}"
  steady: "{animal} Firme"
  sunny: "{animal} Radiante"
  swift: "{animal} Veloz"
  witty: "{animal} {gender, select, f {Engenhosa} other {Engenhoso}}"

animals:
  badger: Texugo
  beetle: Besouro
  bison: Bisão
  crane: Cegonha
  dolphin: Golfinho
  falcon: Falcão
  finch: Canário
  fox: Raposa
  gecko: Lagartixa
  hare: Lebre
  hedgehog: Ouriço
  heron: Garça
  ibis: Íbis
  koala: Coala
  lark: Cotovia
  llama: Lhama
  lynx: Lince
  magpie: Arara
  marmot: Marmota
  moose: Alce
  newt: Salamandra
  otter: Lontra
  owl: Coruja
  panda: Panda
  pelican: Pelicano
  penguin: Pinguim
  puffin: Tucano
  raven: Corvo
  robin: Sabiá
  squirrel: Esquilo
  tiger: Tigre
  wombat: Vombate

gender: >-
  {animal, select, crane {f} fox {f} gecko {f} hare {f} heron {f} lark {f} llama {f} magpie {f}
  marmot {f} newt {f} otter {f} owl {f} other {m}}
