names:
  millrace: Rio do Moinho
  appleorchard: Pomar de Maçãs
  abbeyruins: Abadia em Ruínas
  herringharbour: Porto da Sardinha
  brokenwall: Muro Quebrado
  oxbowbend: Curva do Rio
  corallagoon: Lagoa de Coral
  craterlake: Lago da Cratera

ideas:
  millrace: Duas pontes, e um moinho que esconde uma da outra.
  appleorchard: Atire entre as fileiras, esconda-se atrás dos troncos.
  abbeyruins: Os soldados lutam de coluna em coluna.
  herringharbour: Cruze a vila a pé, ou a baía de barco.
  brokenwall: Tanques precisam de uma brecha. Aviões, não.
  oxbowbend: O rio barra os tanques, mas não os tiros deles.
  corallagoon: Um longo passeio pelas tábuas, ou um curto de barco.
  craterlake: Dois caminhos em volta da montanha, e um por cima.
