# The six doodles that players can send each other.

open: React
title: Send a doodle
# Under or beside each doodle. At most seven letters.
says:
  hello: Hello!
  nice: Nice!
  oops: Oops!
  wow: Wow!
  think: Hmm…
  thanks: Thanks!
# For a screen reader.
received: "{name} says: {says}"
sent: "You say: {says}"
# A button beside the doodles, for other people's. At most seven letters.
mute: Mute
unmute: Unmute
# A button in the Menu, which says how things stand.
shown: Reactions are on
muted: Reactions are off
