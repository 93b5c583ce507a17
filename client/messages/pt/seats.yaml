loading:
  finding: Procurando a página…
  slow: Ainda tentando falar com o servidor…
  slowAdvice: Confira sua conexão. A partida abre sozinha assim que puder.
  blocked: A conexão ao vivo está bloqueada
  blockedAdvice: >-
    O servidor responde, mas algo no caminho barra os WebSockets, de que o jogo precisa. Tente outra
    rede, ou desligue a VPN ou o proxy. Se ninguém consegue jogar aqui, avise quem administra este
    site.
  blockedCure: >-
    Se for você: o proxy deve repassar os cabeçalhos Host e Upgrade, e o Punball pode precisar de
    --public-url {url}
  seatKept: Seu lugar está guardado.
  actionKept: Seu lugar está guardado, e sua última jogada está à espera de envio.

failure:
  gone: Esta folha não existe mais
  goneAdvice: >-
    O link está errado, ou a partida foi apagada. Uma partida fica guardada por 7 dias, ou por
    algumas horas se ninguém jogou.
  outdated: Esta página está desatualizada
  outdatedAdvice: Esta partida usa algo que a página ainda não conhece. Recarregue para ter a nova.
  noMap: O mapa não carregou

invitation:
  label: Convite
  from: "{host} convida você para jogar {game}"
  fromUnnamed: Um amigo convida você para jogar {game}
  own: Este convite é seu. Se entrar, esta aba joga contra {host}.
  learn: Primeira vez? Lição rápida
  learnFirst: Aprender e entrar
  join: Entrar
  watch: Só assistir
  backToSeat: Voltar ao meu lugar

watching:
  noSeat: Esse link não dá lugar aqui, então você está assistindo.
  usedInvite: "O lugar está ocupado: você só assiste. Para jogar, peça outro convite."
  wrongInvite: O convite está cortado, ou é de outra partida. Peça o link de novo.

undelivered: >-
  {action, select, resign {Sua desistência não valeu. {why}} abandon {A partida não foi arquivada.
  {why}} rematch {Sua resposta sobre a revanche não valeu. {why}} name {Seu novo nome não foi salvo.
  {why}} bank {Seus pontos não foram registrados. {why}} continue {Seu “Continuar” não valeu. {why}}
  retire {Sua campanha não foi encerrada. {why}} other {Sua última jogada não valeu. {why}}}
tooLate: O tempo tinha acabado.
movedOn: A partida já tinha avançado.
tooManyWaiting: Há coisas demais à espera de envio. Tente de novo quando tiver conexão.
