names:
  amber: "{animal} Ámbar"
  bold: "{animal} Audaz"
  brave: "{animal} Valiente"
  breezy: "{animal} {gender, select, f {Risueña} other {Risueño}}"
  bright: "{animal} Brillante"
  calm: "{animal} {gender, select, f {Tranquila} other {Tranquilo}}"
  cheery: "{animal} Alegre"
  clever: "{animal} {gender, select, f {Lista} other {Listo}}"
  cosmic: "{animal} {gender, select, f {Cósmica} other {Cósmico}}"
  curious: "{animal} {gender, select, f {Curiosa} other {Curioso}}"
  dapper: "{animal} Elegante"
  daring: "{animal} {gender, select, f {Intrépida} other {Intrépido}}"
  eager: "{animal} Entusiasta"
  gentle: "{animal} Amable"
  golden: "{animal} {gender, select, f {Dorada} other {Dorado}}"
  happy: "{animal} Feliz"
  inky: "{animal} {gender, select, f {Pintora} other {Pintor}}"
  jolly: "{animal} Jovial"
  keen: "{animal} Sagaz"
  lively: "{animal} Vivaz"
  lucky: "{animal} {gender, select, f {Suertuda} other {Suertudo}}"
  merry: "{animal} {gender, select, f {Festiva} other {Festivo}}"
  mighty: "{animal} {gender, select, f {Poderosa} other {Poderoso}}"
  nimble: "{animal} Ágil"
  noble: "{animal} Noble"
  plucky: "{animal} Tenaz"
  quiet: "{animal} {gender, select, f {Sigilosa} other {Sigiloso}}"
  silver: "{animal} {gender, select, f {Plateada} other {Plateado}}"
  steady: "{animal} Firme"
  sunny: "{animal} Radiante"
  swift: "{animal} Veloz"
  witty: "{animal} {gender, select, f {Ingeniosa} other {Ingenioso}}"

animals:
  badger: Tejón
  beetle: Escarabajo
  bison: Bisonte
  crane: Grulla
  dolphin: Delfín
  falcon: Halcón
  finch: Jilguero
  fox: Zorro
  gecko: Geco
  hare: Liebre
  hedgehog: Erizo
  heron: Garza
  ibis: Ibis
  koala: Koala
  lark: Alondra
  llama: Llama
  lynx: Lince
  magpie: Urraca
  marmot: Marmota
  moose: Alce
  newt: Tritón
  otter: Nutria
  owl: Búho
  panda: Panda
  pelican: Pelícano
  penguin: Pingüino
  puffin: Frailecillo
  raven: Cuervo
  robin: Petirrojo
  squirrel: Ardilla
  tiger: Tigre
  wombat: Wómbat

gender: >-
  {animal, select, crane {f} hare {f} heron {f} lark {f} llama {f} magpie {f} marmot {f} otter {f}
  squirrel {f} other {m}}
