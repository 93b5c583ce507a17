yourTurn: À toi de jouer
yourTurnAgainst: À toi de jouer contre {name}
body: Ouvre la partie pour jouer.
