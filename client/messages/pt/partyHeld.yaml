back: Voltar ao seu torneio
match: Sua partida está à espera!
final: Você está na final!
podium: Ver o pódio do seu torneio
hide: Ocultar este torneio
