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
  winning: "Winning: {base} + {prize}"
  total: Total

nextBot:
  name: Round {round, number}’s bot
  # `bot` is the name above.
  aim: "{gain, select, large {{bot} aims much straighter.} fair {{bot} aims straighter.} other {{bot} aims a little straighter.}}"
  # What else it has learnt.
  steadier: It overlooks fewer shots, and its release is steadier.
  wider: It thinks about more of its units, and moves for a clear shot.
  wary: It starts to keep out of your lines of fire, and to use cover.
  defensive: It goes first for whatever threatens its army or its base.
  farsighted: It weighs your reply, and fires from where your hand is worse than its own.
  thorough: It overlooks nothing, and tries more moves each round.

# To bank is to put the score so far on the leaderboard.
bank: Bank
continue: Continue
unranked: "This is practice: it is unranked."
unbanked: Banking records your score. Continuing risks nothing.
banked: Banked.
recorded: Recorded.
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
  empty: Nobody has a run here yet. The top line is yours for the taking.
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
