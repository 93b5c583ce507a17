# Paperballs. A point is where two lines of the board meet. Columns and rows count from 1.

title: Paperballs
blurb: Place crumpled balls, slide them into a line.
quickMatchBlurb: You play on the usual board.
setUpLabel: Choose a board
posterTitle: "Paperballs: {caption}"
# What a placing or a slide is called while it waits for the network.
yourMove: Your move

# A board in a few words, such as "7 × 7, line of 4, the bot starts".
options:
  size: "{size, number} × {size, number}"
  line: line of {line, number}
  diagonals: >-
    {diagonals, select, none {no diagonals} main {two diagonals} other {all diagonals}}
  level: "{level, select, easy {easy} hard {hard} other {medium}}"
  secondStarts: >-
    {mode, select, bot {the bot starts} friend {your friend starts} other {Red starts}}

setUp:
  summary: >-
    {size, plural, one {# ball each} other {# balls each}}, and {line, number} in a row wins.
  starterWins: With best play, the side that starts wins.
  drawn: With best play, this board is a draw.
  unsolved: Best play is not known here.
  size: Points along a side
  diagonals: Diagonal slides
  noDiagonals: None
  mainDiagonals: The long two
  allDiagonals: All
  line: Balls in a winning line
  level: Level
  easy: Easy
  medium: Medium
  hard: Hard
  first: Who starts
  you: You
  friend: Your friend

# For screen readers.
board:
  label: The board. Arrows move about, Enter picks.
  empty: "column {column, number}, row {row, number}: empty"
  target: "column {column, number}, row {row, number}: empty, can slide here"
  drawingTarget: "column {column, number}, row {row, number}: empty, can slide here for a draw"
  ball: "column {column, number}, row {row, number}: {name}’s ball"
  waiting: "column {column, number}, row {row, number}: your ball, waiting to be sent"
  pile: "{name} has {count, number} to place"

# Under a player's name, on a wide screen.
army: "{count, plural, =0 {All balls are down.} one {# ball to place.} other {# balls to place.}}"

prompt:
  place: Place a ball on a free point. {line, number} in a row wins.
  slide: Slide a ball along a line. {line, number} in a row wins.
  keys: Arrows move, Enter picks, Escape lets go.
  waiting: Waiting…
  watching: You are watching.

warning:
  slidesLeft: A draw in {count, plural, one {# slide} other {# slides}}.
  repeated: This position has come up before. {times, plural, one {Once} other {# times}} is a draw.
  drawingSlide: A slide from here draws, by repeating a position.

# Why a tap or a drop played nothing.
wrong:
  taken: There is a ball on that point already.
  notYours: Pick one of your own balls first.
  notJoined: A ball slides along one line, to the next point.
  stillPlacing: Place all your balls before you slide one.

step:
  place: "{name} places a ball at column {column, number}, row {row, number}."
  slide: >-
    {name} slides from column {fromColumn, number}, row {fromRow, number} to column
    {column, number}, row {row, number}.
  pass: "{name} cannot move, and passes."

# A row in the list of turns, of at most 30 letters. The list shows whose turn it was.
turn:
  place: Places at column {column, number}, row {row, number}
  slide: Slides to column {column, number}, row {row, number}
  several: Slides {count, plural, one {once} other {# times}} running

ending:
  line: The line is complete.
  repetition: The same position stood {times, plural, one {once} =3 {three times} other {# times}}.
  length: Nobody made a line in {count, plural, one {# slide} other {# slides}}.

# For an invited newcomer.
lesson:
  title: Make a line
  place: You take turns to place balls. Tap the green point to block Red’s row.
  slide: Once all are down, you slide. Drag a white ball to finish your line.
  misplaced: Red would win along the top. Tap the green point.
  noLine: That makes no line. Slide the middle ball to the right.
  passed: Well done! A straight line wins.

rules:
  goal:
    title: The aim
    line: >-
      Get your balls into one straight line, with no gaps. It takes all of them: {size, number} in a
      row on the usual {size, number} × {size, number} board.
    sizes: >-
      A board has {least, number} to {most, number} points a side, and you have that many balls. A game
      can be set up for a shorter line, down to {shortest, number}. The number that wins is shown beside
      the board.
  place:
    title: 1. Place
    text: Take turns to put one ball on an empty point, until all are down.
  slide:
    title: 2. Slide
    text: >-
      Then take turns to slide one of your balls along a drawn line, to the next point. It must be
      empty: nothing jumps, and nothing is captured.
    diagonals: A board is drawn with all its diagonals, the long two, or none.
  lineUp:
    title: 3. Line up
    text: The first line wins at once, even while you are still placing.
    slanting: >-
      It may run across, down or slanting. A slanting line wins even where none is drawn.
  pass:
    title: Blocked in
    text: >-
      If you can slide, you must. If none of your balls can, like Red’s here, you pass, and the other
      player goes again.
  draws:
    title: Draws
    repetition: >-
      It is a draw when the same position, with the same player to move, comes up for the
      {times, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} time.
    length: >-
      It is also a draw after {count, plural, one {# slide} other {# slides}}, counting both players’,
      unless the last one wins. A pass is not a slide.
    rematch: You may resign at any time. In a rematch the other player starts.
  controls:
    title: Taps and keys
    pointer: >-
      Tap a point to place a ball, or drag one from your pile. To slide a ball, drag it, or tap it and
      then a green point.
    keys: Or move with the arrows, pick with Enter, and let go with Escape. L shows the last turn again.

# On the rules page, after a sentence about the clock.
timeoutRule: If it runs out, a move is made for you.
