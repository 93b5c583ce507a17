# Both lists go by each skirmish's id, without its hyphens.
names:
  millrace: Mill Race
  appleorchard: Apple Orchard
  abbeyruins: Abbey Ruins
  herringharbour: Herring Harbour
  brokenwall: Broken Wall
  oxbowbend: Oxbow Bend
  corallagoon: Coral Lagoon
  craterlake: Crater Lake

# One line under the name, which says what is special about the sheet.
ideas:
  millrace: Two bridges, and a mill that hides one from the other.
  appleorchard: Shoot down the rows, hide behind the trunks.
  abbeyruins: Soldiers fight from pillar to pillar.
  herringharbour: Walk through the town, or sail across the bay.
  brokenwall: Tanks need a gap. Jets do not.
  oxbowbend: The river stops tanks, but not their shots.
  corallagoon: A long walk over the planks, or a short sail.
  craterlake: Two ways round the mountain, and one way over.
