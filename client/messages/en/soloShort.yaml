# The few words of solo play that Home and the first load need. The rest are in solo.yaml,
# missions.yaml and daily.yaml.

goal: >-
  {hits, plural, one {Hit the red base once} =2 {Hit the red base twice} other {Hit the red base # times}},
  or destroy {reds, plural, one {the red unit} =2 {both red units} other {all # red units}}.
