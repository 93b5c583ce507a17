# The six doodles that players can send each other.

open: React
title: Send a doodle
# Under or beside each doodle. At most eight letters.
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
offline: Doodles can be sent once you are connected again.
# A button, which says how things stand.
shown: Reactions are on
muted: Reactions are off
