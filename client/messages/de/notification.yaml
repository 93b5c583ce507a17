yourTurn: Du bist dran
yourTurnAgainst: Du bist dran gegen {name}
body: Öffne das Spiel und mach deinen Zug.
