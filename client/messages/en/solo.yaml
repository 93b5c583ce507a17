# The screen of a puzzle for one: a mission, the daily sheet, or any map whose red side stands still.

# Both are written small, under an icon.
retry: Retry
showMe: Show me
retryHint: Start again (R)
# Read out after a retry.
restarted: Back at the start.

# The line under the title. Keep these very short.
meter:
  turn: Turn {number, number}
  turnOf: Turn {number, number} of {limit, number}
  par: Par {par, number}
  lastTurn: Last turn!

# What each number of stars takes, on the desk and in the menu.
task:
  title: The task
  within: "{turns, plural, one {in # turn} other {within # turns}}"
  anyWin: any win

menu:
  watch: Let someone watch

result:
  # Follows "Solved!". `over` is the number of turns above par.
  turns: "{turns, plural, one {In # turn.} other {In # turns.}}"
  par: "{turns, plural, one {In # turn} other {In # turns}}, right on par."
  overPar: "{turns, plural, one {In # turn} other {In # turns}}, {over, number} over par."
  underPar: "{turns, plural, one {In # turn} other {In # turns}}: you beat par!"
  outOfTurns: The turns ran out.

# Watching the solution.
solution:
  title: "Solution: {name}"
  # Marked in yellow, before one of the next four.
  label: Solution.
  # What is about to happen. `power` is how far the pull is drawn, in percent.
  strike: Next, a strike at {power, number}% power. The pencil shows the pull.
  move: Next, a move at {power, number}% power. The pencil shows the pull.
  board: Next, all aboard.
  done: "{turns, plural, one {Solved in # turn.} other {Solved in # turns.}} Watching earns no stars, so now it is your turn."
  tryIt: Try it
  broken: The solution could not be played to its end. Go back, and ask for it again.

newcomer:
  title: New to Punball?
  about: You play by pulling a pencil back and letting go. One quick strike shows you how.
  learn: Try a quick lesson
  skip: I know how

problem:
  opening: Opening the sheet…
  title: The sheet will not open
