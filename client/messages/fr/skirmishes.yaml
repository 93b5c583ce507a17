names:
  millrace: Le Moulin
  appleorchard: Pommeraie
  abbeyruins: Abbaye en ruine
  herringharbour: Port aux Harengs
  brokenwall: Mur écroulé
  oxbowbend: Grand Méandre
  corallagoon: Lagon de corail
  craterlake: Lac du Cratère

ideas:
  millrace: Deux ponts, et un moulin qui les cache l’un à l’autre.
  appleorchard: Tire le long des rangs, cache-toi derrière les troncs.
  abbeyruins: Les soldats se battent de pilier en pilier.
  herringharbour: À pied par la ville, ou en bateau par la baie.
  brokenwall: Il faut une brèche aux chars. Pas aux avions.
  oxbowbend: La rivière arrête les chars, mais pas leurs tirs.
  corallagoon: C’est long par les planches, court en bateau.
  craterlake: Deux chemins autour de la montagne, un par-dessus.
