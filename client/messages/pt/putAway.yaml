title: Ocultar ou encerrar?
unanswered: Ninguém entrou. Se você encerrar a partida, o link de convite deixa de funcionar.
stalled: "{name} não joga há algum tempo. Se você encerrar a partida, ninguém ganha nem perde."
hide: Só ocultar
end: Encerrar
