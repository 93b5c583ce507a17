back: Volver a tu torneo
match: ¡Tu partida te espera!
final: ¡Estás en la final!
podium: Ver el podio de tu torneo
hide: Ocultar este torneo
