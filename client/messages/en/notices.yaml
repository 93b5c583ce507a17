# Turn notices, and nudging a friend where a browser cannot have them.

# One button, in turn. Beside the game it has two lines of about 14 letters.
button:
  ask: Tell me when it’s my turn
  busy: One moment…
  "on": Turn notices are on
  onHint: Press to turn them off

# For a screen reader.
turnedOn: Turn notices are on. If you are away when your turn comes, this device will tell you.
turnedOff: Turn notices are off.

trouble:
  notOn: Notices are not on
  stillOn: Notices are still on
  denied: >-
    This browser blocks notifications from this site. Allow them in the site’s settings, by the icon
    beside its address, and try again. A private window may never allow them.
  unanswered: The browser asks before a site may send notifications. Try again, and choose Allow.
  noService: >-
    This browser could not sign up with its notification service. It may be offline, in a private
    window, or have push messages switched off.
  meanwhile: Your game is kept, and Home shows when it is your turn.
  again: Try again

nudge:
  button: Nudge them
  # The game's link follows it.
  line: It’s your turn in our game of {game}!
  about: Send this to your friend. The link opens their seat in the browser that they play in.
  label: The message
