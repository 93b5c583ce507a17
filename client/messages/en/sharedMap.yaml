# The page that a shared map's link leads to.

title: A shared map
fetching: Fetching the map…
picture: The map, with both armies where they start
gone: No such map
askAgain: Ask whoever drew it to share it again.
drawOwn: Draw a map of your own

play:
  bot: Play the bot
  friend: Invite a friend
  local: Two on one screen
  solo: Solve it
remix: Remix
saveFile: Save file

# The parts of one line under the map's name.
summary:
  size: "{width, number} × {height, number} squares"
  armies: "{blue, number} against {red, number}"
  baseHits: "{hits, plural, one {one hit fells} other {# hits fell}} a base"
  turnLimit: "{turns, plural, one {one turn} other {at most # turns}}"
  still: a puzzle for one
  par: par {par, number}
