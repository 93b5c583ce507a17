# The way into a room, and actions that wait to be sent.

loading:
  finding: Finding the page…
  slow: Still trying to reach the server…
  slowAdvice: Check your connection. The game opens by itself as soon as it can.
  blocked: The live connection is blocked
  blockedAdvice: >-
    The server answers, but something on the way stops WebSockets, which the game needs. Try another
    network, or turn off a VPN or proxy. If nobody can play here, tell whoever runs this site.
  blockedCure: >-
    If that is you: a proxy must pass on the Host and Upgrade headers, and Punball may need
    --public-url {url}
  seatKept: Your seat is kept.
  actionKept: Your seat is kept, and your last move is waiting to be sent.

failure:
  gone: This sheet is gone
  goneAdvice: The link is mistyped, or its game has been thrown away. A game is kept for 7 days, or for a few hours if nobody has moved.
  outdated: This page is out of date
  outdatedAdvice: This game uses something that the page does not know yet. Reload it to get the new one.
  noMap: The map would not load

invitation:
  label: Invitation
  # {game} is Punball or Paperballs.
  from: "{host} invites you to play {game}"
  fromUnnamed: A friend invites you to play {game}
  own: This is your own invite. Join, and this tab plays against {host}.
  # Opens a short lesson, and then comes back to the invitation.
  learn: New? Try a quick lesson
  # In place of Join, for a newcomer to a game with a clock. The lesson can be skipped.
  learnFirst: Learn, then join
  join: Join
  watch: Just watch
  backToSeat: Back to my seat

# Why someone who came for a seat has none. Each must fit in two short lines.
watching:
  noSeat: That link holds no seat here, so you are watching.
  usedInvite: The seat is taken, so you are watching. To play, ask for a new invite.
  wrongInvite: That invite is cut short, or is for another game. Ask for the link again.

# An action was stored, and refused later. {why} is a whole sentence, such as the next one.
undelivered: >-
  {action, select,
  resign {You have not resigned. {why}}
  abandon {The game was not put away. {why}}
  rematch {Your answer about a rematch did not count. {why}}
  name {Your new name was not saved. {why}}
  bank {Your score was not banked. {why}}
  continue {Your Continue did not count. {why}}
  retire {Your run was not ended. {why}}
  other {Your last move was not played. {why}}}
tooLate: Time had run out.
movedOn: The game had moved on.
tooManyWaiting: Too much is waiting to be sent. Try again once you are connected.
