back: Retour à ton tournoi
match: Ton match t’attend !
final: Tu es en finale !
podium: Voir le podium du tournoi
hide: Masquer ce tournoi
