# On the home page, when a game that has stalled is dismissed.

title: Hide it, or end it?
unanswered: Nobody has joined. If you end the game, its invite link stops working.
stalled: "{name} has not moved for a while. If you end the game, nobody wins or loses."
hide: Just hide it
end: End the game
