# The document itself, and the pages that belong to no game.

# For search engines, and for the preview of a link in a chat.
description: The pencil war from the back of an exercise book. Play a friend or the bot, live in your browser.
invitation: The pencil war from the back of an exercise book. Come and play, or watch it live.
picture: Blue and red pencil armies on squared paper

noScript: Punball needs JavaScript to draw its sheets.
tooOld: This browser is too old
tooOldAdvice: Punball needs Chrome 111, Firefox 115, Safari 16.4 or something newer. Update this browser, or open the same link in another.

noSuchPage: No such page
noSuchPageAdvice: "Check the link: a letter may be missing from it."
broken: The pencil snapped
brokenAdvice: Something went wrong on this page. Your games are safe, and reloading should mend it.
notLoaded: This part of the game could not be fetched. Check your connection, and reload. Nothing is lost.
startNewGame: Start a new game
