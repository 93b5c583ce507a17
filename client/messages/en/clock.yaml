# The turn clock.

# On the clock's face. At most four characters.
dial:
  seconds: "{seconds, number}"
  # {seconds} has two digits.
  both: "{minutes, number}:{seconds}"
  minutes: "{minutes, number}m"
  hours: "{hours, number}h"
# Beside the face, when running out would lose the game. One character.
lastChanceMark: "!"

# The {span} of the messages below.
span:
  seconds: "{count, plural, one {# second} other {# seconds}}"
  minutes: "{count, plural, one {# minute} other {# minutes}}"
  hours: "{count, plural, one {# hour} other {# hours}}"
  days: "{count, plural, one {# day} other {# days}}"

# The clock, for a screen reader.
yours: "You have {span} left.{last, select, true { If it runs out, you lose.} other {}}"
theirs: "{name} has {span} left.{last, select, true { If it runs out, they lose.} other {}}"
warning: "{span} left{last, select, true {, or you lose} other {}}."

# For a guest, before joining.
terms: "A clock: {span} a turn."
rule: Run out of time and you miss that turn. Twice in a row, and you lose.

choice:
  legend: Time for each turn
  none: No clock
  noneAbout: Each of you moves whenever you like.

# For the host, while the invitation is open.
change:
  add: Add a clock
  current: "{span} a turn"
  starts: The clock starts as your friend joins.
  title: The clock
  newLink: This makes a new invite link. The old one stops working.
  confirm: Make the new link

rules:
  title: Clocks and leaving
  clock: A game on two devices may have a clock, which gives each turn the same time.
  losing: >-
    Running out twice in a row loses the game. In a quick match or a party, so does running out on
    your first turn.
  leaving: >-
    With no clock, a friend may wander off. After {minutes, plural, one {# minute} other {# minutes}}
    you can put the game away from the Menu, and nobody loses.
