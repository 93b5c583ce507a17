# The screen around a match, in any game.

# Tells apart two players whose names read alike.
nameWithColour: "{name} ({colour})"
card:
  details: Details
