# Punball’s practice, and the frames that both games’ lessons and rules pages share.

howToPlay: How to play {game}
skip: Skip
startAgain: Start this lesson again
title: Practice
heading: "{number, number} of {count, number}: {title}"

server:
  retrying: The server cannot be reached. Trying again…
  blocked: This network blocks the game’s live connection. Trying again…
  outdated: This page is out of date. Reload it to go on.

# A hint has two lines of about 38 letters on the smallest phone.
land: Stop anywhere on the green, then press Move here.
move:
  title: Move
  hint: Tap your tank, then Move. Pull down to go up, like a catapult.
strike:
  title: Strike
  hint: Tap your tank, then Strike. Pull straight away from the red tank.
timing:
  title: Timing
  hint: They are far off. Strike, pull all the way, and let go on the green.
cover:
  title: Cover
  hint: The tree stops your fire. Move past it, then strike.
  clear: Nothing is in the way. Tap your tank, then Strike.
boats:
  title: Boats
  board: Tap your soldier, then Board.
  fetch: The boat is too far to board. Move it back beside your soldier.
  cross: Tap the boat, and Move it to the far shore.
  land: Tap the boat, then Land soldier, and pull to step ashore.
# The one lesson that a newcomer is offered before a game.
first:
  title: Try one strike
  hint: Tap your tank, then Strike. Pull away from Red; let go on the green.

# What went wrong with the last strike. `grade` says when the player let go.
feedback:
  ownBase: That hit your own base. The stroke goes against your pull.
  theirBase: That hit their base. This time, aim at a red tank.
  cover: The tree stopped that. Move until it is out of the way.
  outOfRange: No red tank is in range. Move closer, then strike.
  short: Well aimed, but it fell short. Pull all the way to the dotted ring.
  wide: That went wide. Pull straight away from the red tank.
  mistimed: >-
    {grade, select,
      early {You let go early, which costs range. Hold on for the green.}
      other {You let go late, which costs range. Let go on the green.}}
  mistimedHit: >-
    {grade, select,
      early {A hit, but you let go early. Try the next on the green.}
      other {A hit, but you let go late. Try the next on the green.}}

# The lesson is passed.
passed: >-
  {grade, select,
    early {That worked, though you let go early. The green gives full range.}
    late {That worked, though you let go late. The green gives full range.}
    other {Well done!}}

lost:
  title: Not this time
  base: You knocked down your own base, and that loses a round.
  quiet: >-
    {turns, plural, one {Nothing was hit for # turn, and that ends a round.}
      other {Nothing was hit for # turns, and that ends a round.}}
  other: The round ended before the lesson was done.

finished:
  title: You are ready
  goal: Hit the red base once for each dot under it, or destroy its whole army. Mind your own units!
  missions: Open the mission book
  play: Play the bot
