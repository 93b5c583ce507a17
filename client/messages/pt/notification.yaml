yourTurn: Sua vez
yourTurnAgainst: Sua vez contra {name}
body: Abra a partida para jogar.
