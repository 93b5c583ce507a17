# Punball's rules page. Distances are in squares of the paper.

learn: Learn by doing, in a minute

win:
  title: Win
  goal: >-
    Hit the other base {hits, plural, one {once} other {# times}} (fewer on a small sheet), or destroy every soldier, tank and
    jet of theirs, passengers included.
  turns: >-
    Blue starts, and you take turns. A turn is one action by one unit: a strike, a move, or boarding
    a boat. You may resign at any time.

pull:
  title: Pull, and time it
  aim: >-
    Tap a unit and choose Move or Strike. Press anywhere and pull away from your target, like a
    catapult. The longer the pull, the longer the stroke, up to the dotted ring.
  timing: >-
    Let go when the bead is on the green. Early or late loses up to {loss, number, percent} of the
    range, and bends the aim by up to {wobble, number}°. The green comes round again, so take your time.
  cancel: Let go inside the small ring to cancel. That costs no turn.

strike:
  title: Strike
  hit: >-
    A stroke ends at the first thing in its way. A soldier, tank or jet is destroyed, and a base takes
    a hit. A boat only stops it. The unit that fired stays where it is.
  friendlyFire: You can destroy your own units and hit your own base. Nobody scores for that.

cover:
  title: Cover
  what: >-
    Trees, rocks, ridges and ruins are cover. Cover stops every strike, and the move of every unit but
    a jet. It cannot be destroyed.
  water: Water and bridges are not cover, so strikes pass over them.

move:
  title: Move
  streak: >-
    A move draws a black streak, and then you must finish it: stop anywhere on its green, or stay where
    you are. You may pass through units, but not stop on one.
  path: For a soldier or tank, the path ends at cover, at either base, or at water with no bridge.

jets:
  title: Jets
  text: >-
    A jet flies over everything. It must stop on open land or a bridge: never on water, cover, a base
    or another unit.

boats:
  title: Boats
  sail: A boat keeps to the water, and passes under bridges. It cannot fire or be harmed.
  board: >-
    A soldier or tank can board one of its own side’s boats within
    {reach, plural, one {# square} other {# squares}}, with no cover or base between them. A boat
    carries {seats, number}.
  passengers: >-
    Passengers cannot fire, be hit or change boats. One leaves by a Move, across at most
    {reach, plural, one {# square} other {# squares}} of water.

army:
  title: The army
  unit: Unit
  moves: Moves
  fires: Fires
  points: Points
  kind: "{kind, select, soldier {soldier} tank {tank} jet {jet} other {boat}}"
  # A boat's range of fire, and its points.
  never: never
  none: none
  score: >-
    Ranges are in squares. You score the points of each unit that you destroy, {base, number} for a hit
    on their base, and {win, number} + {perRound, number} × the round for a win.

quiet:
  title: When nothing is hit
  limit: >-
    A round also ends after {turns, plural, one {# turn} other {# turns}} in a row, counting both
    sides’, with no unit destroyed and no base hit.
  count: >-
    The side with more left wins. Add up the points of its units, and {base, number} for each hit that
    its base can still take. Equal totals are a draw.

small:
  title: Small sheets
  skirmish: >-
    A skirmish is one short round, on a small sheet with a few units. The dots under a base count the
    hits that it can take. Against the bot you choose its strength, and nothing is ranked.
  limit: >-
    A skirmish has a limit of turns. At the limit the side with more left wins, counted as above. If
    that is equal, the side that pressed nearer to the other base wins, and if that is equal too, it is a
    draw. Ground that is taken early and held counts most, and the last third of the turns not at all.
  solo: >-
    In a mission or the daily sheet you play alone, and Red never moves. Win in as few turns as you can,
    before they run out.

run:
  title: The run
  rounds: >-
    Two people play one round, and the other side starts a rematch. In a battle against the bot, each win brings new armies and a sharper bot, up to
    round {last, number}, and your score carries on.
  bank: >-
    After a win, bank your score to put it on the leaderboard. A defeat or a draw ends the run, and
    records it too. Only runs from round 1, on the ten battlefields, with classic timing, are ranked.

# Each key, and what it does. The letters are those of the Latin layout.
keys:
  title: Keys
  key: Key
  does: Does
  pick: { key: "Arrows, or U", does: pick a unit }
  again: { key: A, does: the same unit again }
  verb: { key: "M, S, B", does: "Move, Strike, Board" }
  aim: { key: Arrows, does: "aim by {coarse, number}°, or {fine, number}° with Shift" }
  power: { key: + and −, does: set the pull; else zoom }
  release: { key: Space, does: "hold, and let go on green" }
  land: { key: "Arrows, Enter", does: "pick the landing, Move here" }
  back: { key: Escape, does: "cancel, go back, or skip" }
  last: { key: L, does: see the last turn again }
  whole: { key: W, does: whole sheet }

# After a sentence about the clock.
timeoutRule: If it runs out, your turn is passed, and a unit that has a streak stays where it is.
