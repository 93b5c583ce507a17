# The map editor. `side` is 0 for Blue and 1 for Red. The letters of keys are the same in every language.

title: Map editor
# A new map's name, until it is given another.
untitled: My map
tryIt: Try it
saveFile: Save file
undo: Undo
redo: Redo
sheet: The sheet. Arrows move the cursor, Space draws, and the question mark lists the keys.

# Under small pictures: about seven letters each.
tool:
  water: Water
  tree: Woods
  rock: Rocks
  ridge: Ridge
  ruin: Wall
  bridge: Bridge
  soldier: Soldier
  tank: Tank
  jet: Jet
  boat: Boat
  move: Move
  rubber: Erase
mirror: Mirror
thickness:
  thin: Thin
  medium: Medium
  thick: Thick
  change: "Thickness: {now}"
changeSide: "Side: {now}"
group:
  ground: Ground
  change: Changes
  armies: Armies
  settings: Pencil

# Two short lines on a phone.
hint:
  water: Draw a river. Close the loop for a lake.
  tree: Tap for a tree. Draw a hedge, or a loop for a wood.
  rock: Tap for a boulder, or draw a heap of them.
  ridge: Draw a ridge. Close the loop for a mountain.
  ruin: Draw a wall, and it straightens. Tap for a tower.
  bridge: Tap the water, or draw from bank to bank.
  unit: Tap to add one. Drag any unit or base to move it.
  boat: Tap the water to add a boat.
  move: Drag a unit, a base or terrain. Drag bare paper to pan.
  rubber: Tap a thing to erase it, or rub out a part.
  keys: Arrows move, Space draws, Enter taps. ? lists the keys.
  stroking: Arrows go on, Space finishes, Escape cancels.

# These fill {what} below.
piece:
  figure: >-
    {side, select, 0 {blue} other {red}} {kind, select, soldier {soldier} tank {tank} jet {jet}
    boat {boat} other {base}}
  terrain: >-
    {kind, select, water {water} tree {woods} rock {rocks} ridge {ridge} ruin {wall} other {bridge}}

cursor:
  at: "{place}: {what}"
  openGround: open ground

# For a screen reader.
did:
  drew: "Drawn: {what}."
  placed: Placed a {what} at {place}.
  moved: Moved the {what} to {place}.
  removed: Erased the {what}.
  rubbed: Rubbed out.
  mirrored: Both halves are now alike.
  undone: Undone.
  redone: Redone.
  nothing: Nothing changed.
  nothingHere: There is nothing here to pick up.
  pickedUp: Picked up the {what}. Arrows move it, and Space puts it down.
  pencilDown: Pencil down. Arrows draw, and Space finishes.
  cancelled: Cancelled.
  mirror: "{on, select, true {Mirror on: all you do is done for the other side too.} other {Mirror off.}}"

note:
  armyFull: A side has at most {most, plural, one {# unit} other {# units}}.
  sheetFull: The sheet has no room for more terrain. Erase some first.
  baseStays: A base can be moved, but not erased.
  parDropped: The puzzle has changed, so its par is gone.
  symmetrical: Both halves are alike already.
  atRisk: This browser will not keep your draft. Save it before you leave.

check:
  title: Faults
  mendFirst: Before it can be played
  checking: Checking…
  sound: No faults. Ready to play.
  unchecked: "Faults are not being checked: the server is not answering."
  faulty: "{first}{count, plural, offset:1 =1 {} one { And one more fault.} other { And # more faults.}}"

fault:
  inWater: A {what} is in the water.
  onLand: A {what} is on dry land.
  offSheet: A {what} is over the edge of the sheet.
  overlaps: >-
    A {what} is {obstacle, select, tree {in the trees} rock {on the rocks} ridge {on a ridge}
    ruin {in a wall} other {too close to a base}}.
  crowded: A {what} is on top of another unit.
  basesOverlap: The two bases overlap.
  noArmy: "{side, select, 0 {Blue} other {Red}} needs a soldier, a tank or a jet."
  onlyBoats: "{side, select, 0 {Blue} other {Red}} needs a soldier, a tank or a jet: boats cannot fire."
  armyTooLarge: "{side, select, 0 {Blue} other {Red}} has {count, plural, one {# unit} other {# units}}, and may have {most, number}."
  tangled: This outline crosses itself. Erase it, or rub a bit out.
  tooMuchTerrain: There is more terrain than a map can hold. Erase some.
  noName: The map needs a name.
  other: Something here is not allowed on a map. Erase it, or undo.

settings:
  title: This map
  open: "{name}: name, size and rules"
  noName: No name
  name: Name
  width: Squares across
  height: Squares down
  baseHits: Hits that fell a base
  turnLimit: Turn limit
  still: A puzzle for one
  stillHelp: Red stays still, and only Blue plays.
  par: Par, in turns
  none: None
  range: Type a whole number from {least, number} to {most, number}.

menu:
  title: Menu
  settings: Name, size and rules
  mirrorFrom: "{side, select, 0 {Mirror Blue’s half to Red} other {Mirror Red’s half to Blue}}"

open:
  title: Open a map
  blank: Blank page
  file: Load a file
  fetching: Fetching…
  draftKept: Your drafts stay as they are.
  shelf:
    drafts: Drafts
    skirmish: Skirmishes
    battle: Battles
    mission: Missions
  noDrafts: Whatever you draw is kept here.
  openNow: Open now
  changed: "{when, date}"
  discard: Throw away
  discardSure: For good?
  discarded: Thrown away.
  tooManyDrafts: This browser keeps at most {most, plural, one {# draft} other {# drafts}}. Under “Open a map”, throw one away first.
  failed: That map did not open
  toDraft: Go to my draft
  mend: Open it and mend it
  mendHelp: The editor marks what you can mend by drawing, and puts the rest right or leaves it out.

share:
  title: Share
  making: Making the link…
  snapshot: The link keeps the map as it is now. After a change, share it again for a new link.

keys:
  title: Keys
  list:
    arrows: { key: Arrows, does: "Move the cursor a square, or with Shift a quarter" }
    space: { key: Space, does: "Put the pencil down, or pick a thing up. Press it again to finish" }
    enter: { key: Enter, does: "Tap: add one tree, rock, bridge or unit" }
    escape: { key: Escape, does: Cancel the stroke }
    delete: { key: Delete, does: Erase what is under the cursor }
    next: { key: "N, F", does: "Go to the next unit or base, or the next fault" }
    ground: { key: 1 to 6, does: "Water, woods, rocks, ridge, wall, bridge" }
    units: { key: 7 to 0, does: "Soldier, tank, jet, boat" }
    change: { key: "V, E", does: "Move, erase" }
    settings: { key: "B, S, M", does: "Thickness, side, mirror" }
    undo: { key: "Z, Y", does: "Undo, redo" }
    zoom: { key: "+, −, W", does: "Zoom in, zoom out, whole sheet" }
    try: { key: T, does: Try the map }
