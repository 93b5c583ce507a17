# A turn notice, as the device shows it. The service worker loads only this file.

yourTurn: Your turn
yourTurnAgainst: Your turn against {name}
body: Open the game to play.
