# The few words of solo play that Home and the first load need. The rest are in solo.yaml,
# missions.yaml and daily.yaml.

goal: >-
  {hits, plural, one {Hit the red base once} =2 {Hit the red base twice} other {Hit the red base # times}},
  or destroy {reds, plural, one {the red unit} =2 {both red units} other {all # red units}}.

stars: "{count, plural, =0 {No stars yet} one {# star of 3} other {# stars of 3}}"

# In place of an opponent’s name, in the list of games.
inbox: A puzzle for one

missions: Missions
starsEarned: "{count, plural, one {# star earned} other {# stars earned}}"

# The daily sheet's row on Home. Its second line has room for about 24 letters.
today:
  title: Today’s sheet
  unplayed: Your first try counts
  begun: Carry on from turn {number, number}
  won: "{turns, plural, one {# turn} other {# turns}}"
  lost: Not solved today
  # Written small, under the number of sheets won in a row.
  streak: streak
  # Follows that, for a screen reader.
  streakLeadsTo: (results and earlier sheets)
