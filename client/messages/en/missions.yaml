# The book of missions. Each chapter's and mission's own words are in missionBook.yaml.

title: Missions
loading: Opening the book…
total: "{earned, number} of {all, plural, one {# star} other {# stars}}"
# Over the mission to play next.
next: "{begun, select, true {Next up} other {Start here}}"
play: Play
allDone: Every mission is solved with three stars. There is a new puzzle each day, too.
todaysSheet: Today’s sheet
chapter: "{number, number}. {title}"
numbered: "{number, number}. {name}"
par: Par {par, number}
best: Best {turns, number}, par {par, number}
notKept: This browser will not store your stars, so they last only while this tab is open.

# On the card after a win.
nextMission: Next mission
backToBook: Back to the book

unknown:
  title: No such mission
  why: The book has no mission by that name. A letter may be missing from the link.
  book: Open the book
