# Playing Punball. `kind` is soldier, tank, jet or boat. `id` is a unit's tag on the sheet: "t1".

# Punball's card on the home page.
card:
  blurb: "The pencil war: pull back, time it, let fly."
  quickMatchBlurb: You play a skirmish, about 4 minutes.
  chooseMap: Choose a map
  draw: Draw a map
  leaderboard: Leaderboard
  practice: Practice
  learn: New here? Learn in a minute

# Small print on the home page's buttons: "Hedgerows, relaxed timing, unranked".
summary:
  skirmish: "Skirmish: {map}"
  # On a chosen sheet, and not on each in turn.
  always: "Skirmish: always {map}"
  relaxed: relaxed timing
  off: no timing
  unranked: unranked

length:
  legend: How long
  # Where these are a choice, the line breaks as it does here, and the first line is larger.
  skirmish: "Skirmish,\nabout 4 minutes"
  battle: "Battle,\nabout 20 minutes"
  # For an invited friend. `length` is one of the two above.
  on: "{length}, on {map}."
  limited: On a player’s own map, with at most {turns, plural, one {# turn} other {# turns}} each.
  unlimited: On a player’s own map.

# The bot in a skirmish, weakest first. Elsewhere, `bot` is one of these names.
strength:
  legend: The bot’s strength
  rookie: Rookie
  regular: Regular
  veteran: Veteran
  ace: Ace

bests:
  title: Your bests at Punball
  run: "Best run: {score, plural, one {# point} other {# points}}, round {round, number}"
  skirmish: "{bot} beaten in {turns, plural, one {# turn} other {# turns}} on {map}"
  sheets: "Skirmish sheets won: {won, number} of {all, number}"

# By each map's id, without its hyphens.
battlefields:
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

# In place of a map's name.
mapKind:
  own: Own map
  shared: Shared map
  daily: Daily sheet
  mission: Mission

# Beside the scores.
caption:
  round: Round {round, number}
  practiceRound: Practice, round {round, number}
  # The turns that the side to move still has before the round ends, this one included.
  turnsLeft: "{turns, plural, one {Last turn} other {# turns left}}"
  # `turns` is the message above.
  turnsLeftOn: "{turns} · {map}"
  against: "{map}, against the {bot}"

# How a skirmish is won, and in its last turns, who would win at the limit. `who` is you, blue or red.
limit:
  # On a player's first turn. The points are those beside each name.
  goal: Destroy their base, or end with more points left.
  countdown: "{turns, plural, one {Last turn!} other {# turns to go!}}"
  left: "{who, select, you {You lead} blue {Blue leads} other {Red leads}}, with more left."
  pressure: "{who, select, you {You lead} blue {Blue leads} other {Red leads}}, for pressing nearer."
  level: As it stands, it is a draw.

afterSkirmish:
  rout: A rout!
  won: You beat the {bot} in {turns, plural, one {# turn} other {# turns}}.
  best: Your best on this sheet!
  suggest: Ready for the {bot}?
  stepUp: Play the {bot}
  another: Another sheet
  # With a friend, another sheet is a new game, with a link of its own.
  inviteToAnother: Another sheet, by a new link

# Why a round ended.
end:
  base: "{loser}’s base fell."
  army: "{loser} has nothing left to fire."
  outOfTurns: The turns ran out.
  length:
    left: The turns ran out, and {loser} had less left.
    pressure: The turns ran out with as much left on each side, but {loser} had not pressed as near to the other base.
    level: The turns ran out with as much left on each side, and neither had pressed nearer.
  quiet: Nothing was hit for {turns, plural, one {# turn} other {# turns}} each, so what was left was counted.

# An action that waits for the network, as in "Your stroke is on its way".
action:
  stroke: Your stroke
  land: Your move
  board: Your boarding
  bank: Your score
  continue: The next round
  retire: The end of your run

# A step, for a screen reader. `actor`, `victim` and `place` are the three phrases that come first.
step:
  actor: "{name}’s {kind, select, soldier {soldier} tank {tank} jet {jet} other {boat}} {id}"
  victim: "{name}’s {kind, select, soldier {soldier} tank {tank} other {jet}} {id}"
  place: "{x} across, {y} down"
  destroys: "{actor} fires, {grade, select, early {early} late {late} other {perfect}}, and destroys {victim}."
  hitsBase: "{actor} fires, {grade, select, early {early} late {late} other {perfect}}, and hits {name}’s base, which has taken {hits, number} of {most, number}."
  stopped: "{actor} fires, {grade, select, early {early} late {late} other {perfect}}, and is stopped by {what, select, boat {a boat} other {cover}}."
  misses: "{actor} fires, {grade, select, early {early} late {late} other {perfect}}, and misses."
  streak: "{actor} draws a streak, {grade, select, early {early} late {late} other {perfect}}."
  boards: "{actor} boards boat {boat}."
  moves: "{actor} moves {far, plural, one {# square} other {# squares}}, to {place}."
  stays: "{actor} stays put."

# A whole turn in the list of turns: about 30 letters, with no full stop. `own` is true or false.
turn:
  destroys: >-
    {kind, select, soldier {Soldier} tank {Tank} other {Jet}} destroys {own, select,
    true {{victim, select, soldier {its own soldier} tank {its own tank} other {its own jet}}}
    other {{victim, select, soldier {a soldier} tank {a tank} other {a jet}}}}
  hitsBase: "{kind, select, soldier {Soldier} tank {Tank} other {Jet}} hits {own, select, true {its own base} other {the base}}"
  stopped: "{kind, select, soldier {Soldier} tank {Tank} other {Jet}} hits {what, select, boat {a boat} other {cover}}"
  misses: "{kind, select, soldier {Soldier} tank {Tank} other {Jet}} misses"
  streak: "{kind, select, soldier {Soldier} tank {Tank} jet {Jet} other {Boat}} sets off"
  boards: "{kind, select, soldier {Soldier} other {Tank}} boards a boat"
  moves: "{kind, select, soldier {Soldier} tank {Tank} jet {Jet} other {Boat}} moves {far, plural, one {# square} other {# squares}}"
  stays: "{kind, select, soldier {Soldier} tank {Tank} jet {Jet} other {Boat}} stays put"

# The title of a saved picture.
picture:
  title: "Punball: {map}"
  titleInRun: "Punball: {map}, round {round, number}"

sheet: "The sheet: {map}. Arrows pick a unit, U lists them."
unit: "{kind, select, soldier {soldier} tank {tank} jet {jet} other {boat}} {id}"

# The buttons beside a unit.
verb:
  move: Move
  strike: Strike
  board: Board
  land: "{kind, select, soldier {Land soldier} other {Land tank}}"

tool:
  again: Same unit again
  # In its place, under a picture of the unit, where there is little room.
  againInShort: Again
  units: Units
  wholeSheet: Whole sheet
  zoomIn: Zoom in
  zoomOut: Zoom out
  mute: Mute

# What to do next. A prompt and a hint together have three short lines on a phone.
# `timed` is true or false. The letters of keys are the same in every language.
prompt:
  skip: Tap the sheet to skip.
  skipByKey: Escape skips.
  waiting: Waiting for their move.
  watching: You are watching.
  pick: Tap one of your units.
  pickByKey: "Pick a unit: arrows, or U."
  pickAgainByKey: "Pick a unit: arrows, or U. The same again: A."
  choose: "{kind, select, soldier {What shall your soldier do?} tank {What shall your tank do?} jet {What shall your jet do?} other {What shall your boat do?}}"
  moveKey: M moves.
  strikeKey: S strikes.
  boardKey: B boards.
  pull: "{verb, select, move {Move} other {Strike}}: press anywhere, pull away from the target, {timed, select, true {let go on green} other {let go}}."
  pullByKey: "Arrows: {degrees, number}°. + and −: {power, number}%. Hold Space, {timed, select, true {let go on green} other {let go}}."

hint:
  boatTooFar: The boat is {far, plural, one {# square} other {# squares}} away. Board within {reach, number}.
  boatFull: The boat is full.
  boatBlocked: Cover or a base is in the way of the boat.
  shoreNear: Aim at land inside the yellow ring.
  shoreTooFar: No shore within {reach, plural, one {# square} other {# squares}}. Sail closer.

note:
  noTurnSpent: No turn spent. Hold, pull away from your target, then let go.
  otherSides: That is the other side’s. Tap one of your own.

pull:
  pullBack: Pull back
  power: Power {power, number}%
  bearing: Bearing {degrees, number}, power {power, number}%
  grade: "{grade, select, early {Early} late {Late} other {Perfect!}}"
  points: +{points, number}
  # In place of the points, for a hit on one's own side.
  oops: Oops!

# Choosing where a move ends. The advice has one short line over the slider.
landing:
  slider: Distance
  value: "{far} of {whole} squares"
  commit: Move here
  advice: Tap the green, or slide.
  adviceByKey: Arrows choose, Enter lands.
  nowhere: Nowhere to stop that way.
  shoreNear: The shore is within reach.
  shoreTooFar: Too far from shore to land.

roster:
  title: "{name}’s units"
  ashore: "{unit}, {place}."
  aboard: "{unit}, aboard {boat}, {place}."
  enemy: "Enemy {kind, select, soldier {soldier} tank {tank} jet {jet} other {base}}: {degrees}°, {far} away."

# What a side has left.
army:
  # Beside its name in a skirmish. `points` is a number.
  pointsLeft: "{points} left"
  left: "{kind, select, soldier {Soldiers} tank {Tanks} jet {Jets} other {Boats}}: {left, number} of {all, number}"
  base: "{left, plural, =0 {The base has fallen} one {The base falls at the next hit} other {The base falls in # hits}}"
