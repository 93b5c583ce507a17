mapLegend:
  battle: Campo de batalha
  skirmish: Folha

inTurn:
  label: Uma por vez
  help: "Sempre uma diferente. A próxima: {map}."

beaten: "{bot} vencido"
loadingMaps: Carregando os mapas…

ownMap:
  first: Seu arquivo
  another: Outro arquivo
  load: Abrir arquivo de mapa
  notAMap: >-
    Esse arquivo não é um mapa. Um mapa de Punball é um pequeno arquivo de texto, que costuma
    terminar em .json.
  picture: >-
    Isso é uma imagem, não um mapa. Um mapa de Punball é um pequeno arquivo de texto, que costuma
    terminar em .json.
  tooLarge: Esse arquivo é grande demais para ser um mapa. Um mapa tem no máximo {kilobytes, number} KB.
  unreadable: Não foi possível ler esse arquivo. Escolha-o de novo.
  faults: "{count, plural, one {Esse mapa tem # erro:} other {Esse mapa tem # erros:}}"
  faultAt: "{fault} Na folha: {place}."
  puzzle: Este mapa é um desafio. O Vermelho nunca se mexe, então só você joga.
  draw: Desenhe o seu

strengthHelp:
  rookie: Tem a mão trêmula e deixa passar muitos tiros.
  regular: Mais firme, mas ainda meio distraído.
  veteran: Atira bem e perde poucas chances.
  ace: Quase nunca erra, e vê você chegando.

timing:
  legend: Ritmo
  classic: Clássico
  relaxed: Tranquilo
  off: Sem ritmo

timingHelp:
  classic: Solte numa faixa verde curta.
  relaxed: A faixa verde dura o triplo.
  off: "Solte quando quiser: sai sempre perfeito."

startRound: Começar na rodada
ranked: Esta campanha vale para o ranking.
unranked: >-
  Isto é treino, sem ranking. Para valer, a campanha começa na rodada 1, num dos dez mapas, com
  ritmo clássico.
retrying: "{problem} Esta página continua tentando."
