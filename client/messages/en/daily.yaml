# The daily sheet. `day` is a date in words, such as "Saturday, December 26".

title: Daily sheet
todaysSheet: Today’s sheet
# Marked in yellow, before the task. Both must fit one short line.
firstTry: Your first try counts. Classic timing.
practiceTry: Practice.
# In the menu.
overview: Streak and earlier sheets
howEveryoneDid: How everyone did

giveUp:
  label: Give up
  question: Give up your first try?
  consequence: It counts as not solved, and ends your streak. You can still practise on this sheet.
  confirm: Yes, give up

outcome:
  unplayed: Not played yet. Your first try counts.
  begun: Your first try is under way.
  won: Solved!
  lost: Not solved at the first try.
  lapsed: Your first try was left unfinished, and the server no longer has it.
  peeked: You saw the solution first, so this sheet is practice.

play: Play
carryOn: Carry on
practise: Practise
nextAtMidnight: A new sheet comes at midnight.
notKept: This browser will not store your results, so they last only while this tab is open.

share:
  button: Share your result
  label: Your result
  copied: Copied. Paste it into a chat.
  copyByHand: "Your result is selected: copy it by hand."
  # The text to paste. `day` is short here: "Dec 26". The link follows on a line of its own.
  won: "Punball {day} {stars} {turns, plural, one {# turn} other {# turns}}, par {par, number}"
  lost: "Punball {day} ✗ par {par, number}"
  withStreak: "{result} 🔥{streak, number}"

everyone:
  loading: Counting…
  nobody: Nobody has solved it at the first try yet.
  onlyYou: So far you are the only one to solve it at the first try.
  solvers: "{count, plural, one {# player} other {# players}} solved it at the first try."
  youAndOthers: "You and {count, plural, one {# other} other {# others}} solved it at the first try."
  fewest: Nobody took fewer turns.
  turns: Turns
  players: Players
  par: par
  you: you

streak:
  title: Your streak
  current: "{count, plural, one {sheet in a row} other {sheets in a row}}"
  best: at your best
  rule: Each sheet solved at the first try adds one.
  # {day} is a weekday.
  gap: "{day}’s sheet is still open: solve it to join up your streak."
  week: The last seven sheets
  # A sheet in that row, for a screen reader.
  sheet: >-
    {day}: {outcome, select, won {solved} unplayed {not played} begun {under way} other {not solved}}

solution:
  title: Solutions
  own: This sheet’s solution
  yesterdays: Yesterday’s solution
  # {day} is a weekday.
  earlier: "{day}’s solution"
  # {day} is "today", "tomorrow" or "in 2 days". {hour} is the first number in {time}.
  ownSecret: This sheet’s solution opens {day} {hour, select, other {at}} {time}, once its day has ended all over the world.
  yesterdaysSecret: Yesterday’s solution opens {day} {hour, select, other {at}} {time}, once its day has ended all over the world.
  secretTitle: Still a secret
  peekTitle: Try it first?
  peekWhy: You have not finished a first try at this sheet. Once you have seen the solution, it is only practice.
  playFirst: Play it first
  peek: Show me anyway

problem:
  malformedTitle: That is not a date
  malformed: A daily sheet’s link ends in a date, such as {example}. A part of it may be missing.
  noSheet: No sheet for that day
  future: The sheet for {day} is not out yet.
  past: The sheet for {day} is gone. Each one stays for about a month.
  clockTitle: Check your clock
  clock: This device says that it is {deviceDay}, but the server says {day}. You can play all the same.
