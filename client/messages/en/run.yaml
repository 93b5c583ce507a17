# A run is a series of rounds against the bot. These are the end of a round, and the leaderboard.

sums:
  title: Points
  earlier: Earlier rounds
  # `each` is the points for one.
  hits: >-
    {kind, select,
    soldier {{count, plural, one {# soldier} other {# soldiers}}}
    tank {{count, plural, one {# tank} other {# tanks}}}
    jet {{count, plural, one {# jet} other {# jets}}}
    boat {{count, plural, one {# boat} other {# boats}}}
    other {{count, plural, one {# base hit} other {# base hits}}}} × {each, number}
  # The points for any win, and those for this round.
  winning: "Winning: {base, number} + {prize, number}"
  total: Total

nextBot:
  name: Round {round, number}’s bot
  # `bot` is the name above.
  aim: "{gain, select, large {{bot} aims much straighter.} fair {{bot} aims straighter.} slight {{bot} aims a little straighter.} other {{bot} aims as the last one did.}}"
  # What else it has learnt.
  seesMore: It overlooks fewer shots.
  seesAll: From now on it overlooks no shot at all.
  steadier: It lets go nearer the green, so more of its strokes reach.
  triesMore: It thinks about more of its units before it moves one.
  startsToStalk: It has learnt to move to where it will have a shot next turn.
  stalks: It is better at moving to where it will have a shot.
  startsToHide: It has learnt to keep out of your lines of fire.
  hides: It takes more care to keep out of your lines of fire.
  nothing: It has learnt nothing else.

# To bank is to put the score so far on the leaderboard.
bank: Bank
continue: Continue
unranked: "This is practice: it is unranked."
unbanked: Banking records your score. Continuing risks nothing.
banked: Banked.
recorded: Recorded.
leftOff: This run is not on the leaderboard, which may be full.
rank: Rank {rank, number} on the leaderboard
name: Your name, for the board

retire:
  label: End the run
  question: End the run?
  ranked: You finish as the winner, and your score is recorded.
  unranked: You finish as the winner.
  confirm: Yes, end it

# Beside a drawing of a cup, when a run ends without a defeat.
trophy:
  champion: Champion!
  lastBot: The last bot is beaten.
  unbeaten: Unbeaten
  rounds: "{count, plural, one {# round won} other {# rounds won}}, and none lost."

board:
  title: Leaderboard
  map: Map
  allMaps: All maps
  loading: Fetching the leaderboard…
  empty: Nobody has a run here yet. A run is battle after battle against the bot, until you lose one.
  rank: Rank
  name: Name
  round: Round
  score: Score
  noName: No name
  # After the player's own name.
  you: (you)
  pages: Pages
  # The buttons to the pages of better and of worse ranks.
  higher: Higher
  lower: Lower
  page: Page {page, number} of {pages, number}
  start: Start a run
