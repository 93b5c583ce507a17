yourTurn: Te toca
yourTurnAgainst: Te toca contra {name}
body: Abre la partida para jugar.
