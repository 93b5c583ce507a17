description: >-
  A guerra de lápis da última folha do caderno. Jogue com um amigo ou contra o bot, ao vivo, no seu
  navegador.
invitation: A guerra de lápis da última folha do caderno. Venha jogar, ou assista ao vivo.
picture: Um exército azul e um vermelho, a lápis, em papel quadriculado
noScript: O Punball precisa de JavaScript para desenhar as folhas.
tooOld: Este navegador é antigo demais
tooOldAdvice: >-
  O Punball precisa do Chrome 111, Firefox 115, Safari 16.4 ou algo mais novo. Atualize este
  navegador, ou abra o mesmo link em outro.
noSuchPage: Essa página não existe
noSuchPageAdvice: "Confira o link: pode estar faltando uma letra."
broken: O lápis quebrou
brokenAdvice: Algo deu errado nesta página. Suas partidas estão a salvo, e recarregar deve resolver.
notLoaded: Não foi possível carregar esta parte do jogo. Confira sua conexão e recarregue. Nada se perdeu.
startNewGame: Começar outra partida
