# Punball's card on the home page, and its set-up page.

blurb: "The pencil war: pull back, time it, let fly."
chooseMap: Choose a map
practice: Practice
learn: New here? Learn in a minute

# By each map's id, without its hyphens.
maps:
  twobridges: Two Bridges
  steppingstones: Stepping Stones
  oldtown: Old Town
  eaglepass: Eagle Pass
  wildwood: Wild Wood
  longlake: Long Lake
  stonecircle: Stone Circle
  castlemoat: Castle Moat
  hedgerows: Hedgerows
  smugglersneck: Smugglers' Neck

battlefield: Battlefield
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

# Small print on the home page's buttons: "Hedgerows, relaxed timing, unranked".
summary:
  relaxed: relaxed timing
  off: no timing
  unranked: unranked

# When a page cannot fetch what it shows. `problem` is one or two whole sentences.
retrying: "{problem} This page keeps trying."
