# The screen around a match, in any game.

# Tells apart two players whose names read alike.
nameWithColour: "{name} ({colour})"

# The banner's one line. The shorter it is, the larger it is written.
headline:
  waiting: Waiting for a friend
  # The same room, for the friend.
  invited: You are invited
  yourTurn: Your turn
  yourTurnNamed: Your turn, {name}
  theirTurn: "{name}’s turn"
  draw: A draw
  abandoned: Put away
  youWin: You win!
  theyWin: "{name} wins!"
  # The end of a try at a puzzle for one.
  solved: Solved!
  notSolved: Not this time
  # While that turn is shown again.
  lastTurn: "{name}’s last turn"
  turnNumber: Turn {number, number} of {total, number}
  # The tab's title, while the other player's request stands.
  rematchAsked: Rematch?

banner:
  # In place of the player's name, beside their score.
  you: You
  watchers: "{count, plural, one {# watching} other {# watching}}"
  dismiss: Dismiss
  noClock: The clock is running, but could not be drawn. Reload to see it.

# A notice has room for two lines of about 40 letters.
notice:
  catchingUp: Catching up…
  reconnecting: Reconnecting…
  blocked: This network blocks the game. Try another.
  cannotSave: The server cannot save just now.
  noWorker: "Waiting for the bot: no bot worker is running."
  botThinks: Waiting for the bot to think…
  away: "{name} is away. The seat is kept."
  awayClocked: "{name} is away. The clock runs on."
  # It stays, so keep it to one line.
  stalled: Stalled? Put it away from the Menu.
  # {action} is one of the phrases under "action", or a game's own, such as "Your stroke".
  onItsWay: "{action} is on its way…"
  moreOnTheirWay: "{count, plural, one {One more is too.} other {# more are too.}}"

action:
  resign: Your resignation
  abandon: Your request to end it
  rematch: Your rematch request
  withdraw: Your withdrawal
  name: Your new name

# Showing one turn again.
recap:
  # Both are written small, under an icon.
  again: See again
  skip: Skip
  againHint: See the last turn again (L)
  # Read out before the turn is described.
  missed: "While you were away:"
  asked: "Turn {number, number}, again:"

menu:
  title: Menu
  soundOn: Sound is on
  soundOff: Sound is off
  rules: Rules and keys
  homeKept: Home (this game is kept)
  homeClocked: Home (the clock runs on)
  yourName: Your name
  sideName: "{side, select, 0 {Blue’s name} other {Red’s name}}"
  keepPlaying: Keep playing

resign:
  label: Resign
  question: Resign?
  questionFor: Resign for {name}?
  consequence: This ends the game, and the other side wins.
  confirm: Yes, resign
  reason: "{name} resigned."
  yours: You resigned.
  # In a puzzle for one.
  gaveUp: The try was given up.

ending:
  time: "{name} ran out of time."
  abandoned: The game had stalled. Nobody lost.
  unjoined: Nobody joined this game.

# Ending a game that has stalled, with no winner.
abandon:
  label: Put this game away
  question: Put this game away?
  unanswered: Nobody has joined yet. The invite link will stop working.
  # In the Menu, in place of the button.
  notYet: >-
    If {name} does not move for {minutes, plural, one {# minute} other {# minutes}}, you can put the
    game away here.
  stalled: >-
    {name} has not moved for {minutes, plural, one {# minute} other {# minutes}} or more. This ends the
    game, and nobody wins or loses.
  confirm: Yes, put it away
  decline: Keep waiting

timeout:
  # In the list of turns.
  turn: Out of time
  # Notices that stay for a whole turn. Keep each to one line, of about 34 letters.
  yours: You ran out of time.
  playedForYou: "Too late: a move was made for you."
  missedOne: Miss this turn too, and you lose.
  lastChance: Move in time, or you lose.
  # On the result card, below who ran out of time.
  lostTwice: Missing two turns in a row loses the game.
  lostAtOnce: In this match, missing the first turn loses.

card:
  details: Details
  result: Result
  invite: Invite

rematch:
  ask: Rematch
  withdraw: Withdraw request
  youAsked: You have asked for a rematch.
  theyAsked: "{name} has asked for a rematch."
  left: "{name} has left."
  youAskedButLeft: You have asked for a rematch. {name} has left, but will see it on coming back.
  theyAskedButLeft: "{name} has asked for a rematch, and has left for now."

picture:
  save: Save picture
  waiting: Waiting for the game’s turns to load. The picture will be saved then.
  failed: The picture could not be made. Try again.
  player: "{won, select, true {{name} won} other {{name}}}"
  playerWithScore: "{won, select, true {{name} won: {score, number}} other {{name}: {score, number}}}"

replay:
  title: Replay
  slider: Step
  back: Step back
  "on": Step on
  play: Play
  pause: Pause
  loading: Waiting for the game’s turns to load…
  empty: There are no turns to show.
  start: The start
  keys: Arrows step, Space plays, Escape closes.

# For someone who came to a waiting room by a link that gives no seat.
waitingRoom:
  title: "{name} is waiting for a friend"
  watchOnly: This link is only for watching. To play, ask {name} for the invite link.
  invited: You are watching. The seat is still free.
  join: Join after all

share:
  title: Share
  copy: Copy
  copied: Copied
  copyByHand: "The link is selected: copy it by hand."
  send: Send
  qrCode: QR code
  # {link} is one of the three titles below.
  qrCodeOf: "QR code: {link}"
  loopback: >-
    This address works only on this computer. For another device, start Punball with --host 0.0.0.0
    and open the address that it prints.
  invite:
    title: Invite link
    about: The first friend to join by it plays.
    elsewhere: >-
      The invite link is in the browser that began this game. Open the game there, or start a new
      one.
  watch:
    title: Watch link
    about: Anyone can watch by it, but not play.
  party:
    title: Party link
    about: Anyone can join the party by it.
  map:
    title: Map link
    about: >-
      Anyone can play this map by it, or remix a copy. It lasts for 90 days after it was last shared
      or played.
  private:
    summary: Carry on in another browser
    title: Private link
    about: Whoever opens it plays as you. Keep it to yourself.
    copy: Copy for myself
    copied: Copied your seat
    warning: Paste it only in a browser of your own. To show a friend, copy the watch link.

# The panels beside the game on a wide screen.
desk:
  armies: Armies
  turns: Turns
  noTurns: None yet.
  hint: Pick one to see it again.
  # A row of the list, for a screen reader.
  turn: "Turn {number, number}, {name}: {summary}"
