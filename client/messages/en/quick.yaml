# Quick match: the search for a stranger.

# The search's page has these as a heading. Other pages have them in a strip, in two short lines.
status:
  searching: Looking for a player…
  offline: Offline, retrying…
  unanswered: No answer, retrying…
  busy: Server busy, retrying…
  found: Player found!
  # The search was stopped just after a match was made.
  cancelled: Too late to stop. A player is waiting!
  away: A player was found while you were away.
# For a screen reader.
foundSpoken: Player found. Your quick match opens in a moment.

# Buttons in that strip. Keep them to one word.
cancel: Cancel
play: Play
resign: Resign
# Opens a match that may be over.
see: Open

stopped:
  cancelled: The search is cancelled.
  otherGame: Quick match stopped looking, since you have company.
  idle: Quick match stopped looking, since you seemed to be away.

page:
  title: "Quick match: {game}"
  idle: Play a stranger
  find: Find a player
  nobody: Nobody else is waiting right now, so this may take a while.
  trouble: Nobody can be found until the server answers.
  newcomer: New to this game?
  newcomerAdvice: Take a short lesson first. The search begins after it, so it costs you no time.
  learn: Learn first
  skip: Skip
  underWay: You are in a match
  underWayAdvice: Its clock is running. Finish it or resign before you look for another.
  backToMatch: Back to your match

terms:
  watched: Anyone can watch these games.
  # {span} is one of clock.span.
  clock: "{span} a turn. Missing your first loses."
  # Until the server has said how long a turn is.
  someClock: Turns are timed. Missing your first loses.
  names: You both get made-up names.

meanwhile:
  title: While you wait
  about: The search goes on. Your game is kept.
  mission: Try a mission
  watch: Watch a match
  otherGame: Someone is waiting for {game}

# Two buttons side by side on a match's result.
after:
  another: New opponent
  # Returns to the game or page that the match interrupted.
  back: Where I was
