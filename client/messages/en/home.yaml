# The home page, its inbox, and the part of the set-up page that every game shares.

motto: Games from the back of an exercise book
# The three buttons that start a game at once.
play:
  bot: Play the bot
  local: Two on one screen
  friend: Invite a friend
# Forgets the options chosen on the set-up page.
usualGame: Back to the usual game
moreOf: More of {game}
rules: Rules

setUp:
  title: A game of {game}
  # Heads the three choices below.
  play: Play
  bot: The bot
  local: Two here
  friend: By link
  # In place of those three, for a puzzle.
  solo: Alone
  name: Your name, if you like
  start: Start

# The list of the player's games. A row has three lines of about 24 letters.
inbox:
  label: Unfinished games and results
  title: Carry on
  # Heads the games that are over or dismissed.
  putAway: Earlier games
  showAll: Show all {count, number}
  showMore: Show more
  showFewer: Show fewer
  # Buttons beside a row. Dismissing only hides a game.
  dismiss: Dismiss
  restore: Bring back
  undo: Undo
  offline: Offline, retrying…
  unanswered: No answer, retrying…
  # The browser tab's title, with the number of friends who wait for the player's move.
  tabTitle: ({count, number}) {site}
  turns: It is your turn in {count, plural, one {# game} other {# games}}.

  # A row's first line: who is playing.
  versus: "{blue} v {red}"
  noGuest: No guest yet
  unknown: A saved game

  # Its second line: what the game waits for.
  status:
    undelivered: Your move was not played
    yourTurn: Your turn
    theirTurn: Their move
    turnOf: "{name} to move"
    roundWon: Round won. Play on?
    inviting: Waiting for a friend
    offer: Wants a rematch
    asked: You asked for a rematch
    won: You won!
    lost: You lost.
    drawn: A draw.
    wonOnTime: You won on time!
    lostOnTime: You lost on time.
    abandoned: Put away. Nobody lost.
    wonBy: "{name} won."
    # Follows a result, if the opponent has asked for another game.
    rematch: Rematch?
    outdated: Reload to see this game

  # Its third line: "Punball: Round 3".
  caption: "{game}: {caption}"

  # In place of the age, while a clock runs.
  left:
    seconds: "{count, number} s left"
    minutes: "{count, number} min left"
    hours: "{count, plural, one {# hour left} other {# hours left}}"

  # How long ago something last happened. Keep these very short.
  age:
    now: just now
    minutes: "{count, plural, one {# min ago} other {# min ago}}"
    hours: "{count, plural, one {# hour ago} other {# hours ago}}"
    days: "{count, plural, one {# day ago} other {# days ago}}"
