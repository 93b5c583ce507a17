goal: >-
  {hits, plural, one {Acerte a base vermelha uma vez} =2 {Acerte a base vermelha duas vezes} other
  {Acerte a base vermelha # vezes}} ou destrua {reds, plural, one {a unidade vermelha} =2 {as duas
  unidades vermelhas} other {as # unidades vermelhas}}.
stars: "{count, plural, =0 {Ainda sem estrelas} one {# estrela de 3} other {# estrelas de 3}}"
inbox: Desafio solo
missions: Missões
starsEarned: "{count, plural, =0 {# estrelas ganhas} one {# estrela ganha} other {# estrelas ganhas}}"

today:
  title: Folha de hoje
  unplayed: Vale a 1.ª tentativa
  begun: Continue da jogada {number, number}
  won: "{turns, plural, one {# jogada} other {# jogadas}}"
  lost: Hoje não deu
  streak: sequência
  streakLeadsTo: "(resultados e folhas anteriores)"
