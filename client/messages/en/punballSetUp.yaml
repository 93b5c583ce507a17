# Punball's set-up page.

# Heads the tiles of the maps.
mapLegend:
  battle: Battlefield
  skirmish: Sheet
# The tile that chooses no one sheet.
inTurn:
  label: Each in turn
  help: "A different one every time. Next: {map}."
# For the stars under a sheet's name. `bot` is a strength's name.
beaten: "{bot} beaten"
loadingMaps: Fetching the maps…
ownMap:
  # Under a tile with a plus sign.
  first: Your map file
  another: Another file
  load: Load a map file
  notAMap: That file is not a map. A Punball map is a small text file, usually ending in .json.
  picture: That is a picture, not a map. A Punball map is a small text file, usually ending in .json.
  tooLarge: That file is too big to be a map. A map file holds at most {kilobytes, number} KB.
  unreadable: That file could not be read. Choose it again.
  faults: "{count, plural, one {That map has # fault:} other {That map has # faults:}}"
  # `fault` is a sentence, and `place` is "4.0 across, 7.5 down".
  faultAt: "{fault} On the sheet: {place}."
  puzzle: This map is a puzzle. Red never moves, so you play it alone.
  # A link to the editor, under a tile with a pencil.
  draw: Draw your own

strengthHelp:
  rookie: Shaky, and overlooks many shots.
  regular: Steadier, but still a little careless.
  veteran: Shoots well, and misses few chances.
  ace: Seldom misses, and sees you coming.

timing:
  legend: Timing
  classic: Classic
  relaxed: Relaxed
  off: Off
timingHelp:
  classic: Let go in a short green window.
  relaxed: The green window is three times as long.
  off: Every release is perfect.

startRound: Start at round
ranked: This run counts for the leaderboard.
unranked: This is practice, and unranked. A ranked run starts at round 1, on one of the ten maps, with classic timing.

# When a page cannot fetch what it shows. `problem` is one or two whole sentences.
retrying: "{problem} This page keeps trying."
