# By each skirmish's id, in the order of the files. An idea is one short line under the name.
sheets:
  mill-race:
    name: Mill Race
    idea: Two bridges, and a mill that hides one from the other.
  apple-orchard:
    name: Apple Orchard
    idea: Shoot down the rows, and hide behind the trunks.
  oxbow-bend:
    name: Oxbow Bend
    idea: The river stops tanks, but not their shots.
  abbey-ruins:
    name: Abbey Ruins
    idea: Soldiers fight from pillar to pillar.
  herring-harbour:
    name: Herring Harbour
    idea: Walk through the town, or sail across the bay.
  broken-wall:
    name: Broken Wall
    idea: Tanks need a gap, but jets do not.
  coral-lagoon:
    name: Coral Lagoon
    idea: Go round by the sand, or straight over by boat.
  crater-lake:
    name: Crater Lake
    idea: Two ways round the mountain, and one way over.
