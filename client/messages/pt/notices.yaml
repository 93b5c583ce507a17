button:
  ask: Avisar quando for minha vez
  busy: Um momento…
  "on": Avisos de vez ligados
  onHint: Toque para desligar

turnedOn: Avisos de vez ligados. Se você estiver fora quando chegar sua vez, este aparelho avisa.
turnedOff: Avisos de vez desligados.

trouble:
  notOn: Os avisos não foram ligados
  stillOn: Os avisos continuam ligados
  denied: >-
    Este navegador bloqueia as notificações deste site. Permita-as nas configurações do site, pelo
    ícone ao lado do endereço, e tente de novo. Uma janela privada pode nunca permitir.
  unanswered: O navegador pergunta antes de deixar um site enviar notificações. Tente de novo e escolha Permitir.
  noService: >-
    Este navegador não conseguiu se registrar no serviço de notificações. Ele pode estar sem
    conexão, numa janela privada ou com as mensagens push desligadas.
  meanwhile: Sua partida fica guardada, e o Início mostra quando é sua vez.
  again: Tentar de novo

nudge:
  button: Dar um toque
  line: É sua vez na nossa partida de {game}!
  about: Envie isto ao seu amigo. O link abre o lugar dele no navegador em que ele joga.
  label: A mensagem
