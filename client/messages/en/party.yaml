# A party: for some minutes whoever is free is paired, and then the top two play a final.

title: Party
named: "{game} party"
final: The final
opening: Finding the party…
stillTrying: This page keeps trying.
trouble: No connection. Your place is kept.

code:
  title: Join a party
  label: The code on the screen
  go: Go
  malformed: A code is {length, number} letters and digits. You can paste the party’s link too.

make:
  title: Host a party
  about: For a class or a crowd. Everyone plays match after match, and the top two meet in a final.
  game: Game
  minutes: Minutes
  names: Names
  own: Their own
  madeUp: Made up
  submit: Make the party

noSuch:
  title: No such party
  advice: No party has the code {code}. Check it against the host’s screen. A party lasts a day.
  badLink: This link has no party’s code in it. It may have been cut short.

join:
  about: "{minutes, plural, one {A minute} other {# minutes}} of matches, then a final."
  present: "{count, plural, =0 {You are the first here.} one {# player has joined.} other {# players have joined.}}"
  name: Your name
  shown: Everyone will see it. Leave it empty for a made-up one.
  madeUp: You will be given a made-up name.
  submit: Join
  watch: Just watch
  podium: See the podium
  full:
    title: This party is full
    advice: It has {most, number} players, which is all that a party holds. If the host removes someone, you can join here.
  late:
    title: Too late to join
    advice: This party’s time is up. You can still watch the final.
  over:
    title: This party is over
    advice: The final has been played. Ask the host for a new code.

removed:
  title: You are out of this party
  advice: The host has removed you. Any match that you were playing goes to your opponent.

lesson:
  waiting: You’re in! Learn the game while you wait.
  begun: The party is on! Finish or skip this.

time:
  left: "{time} left"
  paused: Paused at {time}
  up: Time’s up
  # In a match, which has a clock of its own. {time} is one of the above.
  inMatch: "Party: {time}"

roll:
  count: "{count, plural, =0 {Nobody has joined yet} one {# has joined} other {# have joined}}"
  empty: Scan or type the code, and your name appears here. Everyone plays match after match, and the top two meet in a final.

standings:
  title: Standings
  rule: 2 for a win, 1 for a draw
  top: the top {shown, number} of {count, number}
  points: "{points, plural, one {# point} other {# points}}"
  place: >-
    You’re {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count, number},
    with {points, plural, one {# point} other {# points}}

# An entrant's latest match.
last:
  won: You beat {name}.
  lost: You lost to {name}.
  drew: You drew with {name}.

# An entrant's own screen, outside a match.
player:
  you: You are {name}
  waiting:
    title: You’re in!
    about: Keep this page open. Your first match opens when the host starts.
  playing:
    title: Finding an opponent…
    about: Your match opens by itself as soon as someone is free.
  resting:
    title: Sitting out
    about: You keep your points. If you reach the final, it opens here.
  paused:
    title: The host has paused
    about: Matches go on when the host resumes.
  closing:
    title: Time’s up!
    about: "{count, plural, =0 {The final is about to begin.} one {The last match is finishing. Then comes the final.} other {# matches are finishing. Then comes the final.}}"
  final:
    title: The final is on
    about: The podium comes next.
  rest: Sit one out
  ready: I’m ready
  learn: Practise
  next: Next match
  finalist: You’re in the final. Good luck!
  toPodium: To the podium
  watch: Watch a match
  watchFinal: Watch the final

invitation:
  title: How to join
  goTo: Go to {address} and type
  qrCode: "QR code: the party’s link"
  link: Link

# The big screen.
screen:
  minutes: "{minutes, plural, one {# minute} other {# minutes}}"
  fullScreen: Full screen
  play: Play too
  # Over a match that is being watched by one of its own players.
  playIt: Play it
  backToPlay: Back to playing
  playing: "{count, plural, =0 {Pairing players…} one {# match under way} other {# matches under way}}"
  paused: "{count, plural, =0 {Paused: no new matches} one {Paused: # match to finish} other {Paused: # matches to finish}}"
  closing: "{count, plural, =0 {Here comes the final…} one {The last match, then the final} other {The last # matches, then the final}}"
  idle: A player is paired while the party’s page is in view, and the lesson is done or skipped.
  draw: A draw
  watch: Watch {blue} against {red}
  # In place of the name of someone whom the host has removed.
  removed: (removed)

host:
  title: The host’s controls
  screen: Big screen
  start: Start the party
  tooFew: Start (needs two)
  pause: Pause
  resume: Resume
  end:
    label: End
    question: End the party now?
    consequence: The matches under way finish, and then the top two play the final.
    decline: Keep playing
    confirm: Go to the final

players:
  title: Players
  rename: Rename
  renameWho: Rename {name}
  newName: New name
  orMadeUp: Leave it empty for a made-up one.
  remove: Remove
  removeWho: Remove {name}
  question: Remove {name}?
  consequence: They lose their points and any match under way. This cannot be undone.
  decline: Keep them
  confirm: Yes, remove

podium:
  wins: "{name} wins!"
  youWin: You win the party!
  place: "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}"
  own: You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count, number}.
  beat: "{winner} beat {loser} in the final."
  drawn: The final was drawn, so it goes to the higher placed.
  over: The party is over
  noWinner: Nobody was in it at the end, so there is no winner.
  hostAnother: Host another
  joinAnother: Join another party
