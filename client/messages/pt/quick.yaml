status:
  searching: Procurando rival…
  offline: Sem rede, tentando…
  unanswered: Sem resposta, tentando…
  busy: Servidor ocupado, tentando…
  found: Rival à vista!
  cancelled: Tarde para parar. Alguém espera você!
  away: Apareceu um rival enquanto você estava fora.

foundSpoken: Rival à vista. Sua partida rápida abre num instante.
cancel: Cancelar
play: Jogar
resign: Desistir
see: Abrir

stopped:
  cancelled: Busca cancelada.
  otherGame: A busca por rival parou, porque você já tem companhia.
  idle: A busca por rival parou, porque você parecia estar fora.

page:
  title: "Partida rápida: {game}"
  idle: Jogue com alguém ao acaso
  find: Procurar rival
  nobody: Ninguém mais está esperando agora, então pode demorar.
  trouble: Não dá para achar ninguém até o servidor responder.
  newcomer: Primeira vez?
  newcomerAdvice: Faça antes uma lição curta. A busca começa depois, então você não gasta seu relógio.
  learn: Aprender antes
  skip: Pular
  underWay: Você está numa partida
  underWayAdvice: O relógio dela está correndo. Termine ou desista antes de procurar outra.
  backToMatch: Voltar à sua partida

terms:
  watched: Qualquer pessoa pode ver estas partidas.
  clock: "{span} por jogada. Se não fizer a primeira, perde."
  someClock: Há relógio. Se não fizer a primeira jogada, perde.
  names: Os dois ganham nomes inventados.

meanwhile:
  title: Enquanto espera
  about: A busca continua. Sua partida fica guardada.
  mission: Tentar uma missão
  watch: Ver uma partida
  otherGame: Alguém espera para jogar {game}

after:
  another: Outro rival
  back: Onde eu estava
