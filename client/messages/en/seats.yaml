# Seats, invites, waiting actions and the connection to a room.

tooManyWaiting: Too much is waiting to be sent. Try again once you are connected.
playedOn: You had played on since then.
