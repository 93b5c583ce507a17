back: Zurück zum Turnier
match: Deine Partie wartet!
final: Du bist im Finale!
podium: Zum Treppchen des Turniers
hide: Turnier ausblenden
