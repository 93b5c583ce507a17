names:
  millrace: El Molino
  appleorchard: El Manzanar
  abbeyruins: Abadía en Ruinas
  herringharbour: Puerto Arenque
  brokenwall: Muro Roto
  oxbowbend: El Meandro
  corallagoon: Laguna de Coral
  craterlake: Lago del Cráter

ideas:
  millrace: Dos puentes, y un molino que oculta el uno del otro.
  appleorchard: Dispara entre las hileras, escóndete tras los troncos.
  abbeyruins: Los soldados luchan de columna en columna.
  herringharbour: Cruza el pueblo a pie, o la bahía en barco.
  brokenwall: Los tanques necesitan un hueco. Los aviones, no.
  oxbowbend: El río frena a los tanques, pero no sus disparos.
  corallagoon: Un largo paseo por los tablones, o uno corto en barco.
  craterlake: Dos caminos rodean la montaña, y uno va por encima.
