chapters:
  range:
    title: Questão de alcance
    about: Até onde vai um tiro, e onde ficar.
  gaps:
    title: Cuidado com o vão
    about: Um tiro passa pela menor das frestas.
  friends:
    title: Fogo amigo
    about: Seu tiro para na primeira coisa que encontra, amiga ou não.
  jets:
    title: Asas
    about: Um avião voa por cima de tudo, mas precisa pousar.
  boats:
    title: Todos a bordo
    about: Barcos não atiram, mas levam quem atira.
  plans:
    title: Pense antes
    about: A base ou o exército? E o que vem primeiro?
  finale:
    title: As últimas folhas
    about: Tudo o que você aprendeu, de uma vez só.

briefs:
  first-shot: Um tanque vermelho espera do outro lado do riacho. Você precisa da ponte?
  long-arm: Dois tanques além da lagoa. Dos seus, o mais próximo pode não ser o mais certo.
  middle-ground: Um soldado, e um tanque em cada campo. Tente não andar duas vezes.
  step-back: O bosque esconde um tanque de cada lado. Por onde a volta é mais rápida?
  keyhole: Dois acertos derrubam esta base. Até o portão, a volta é longa.
  standing-stones: Três tanques espreitam em volta do círculo. Ir atrás deles levaria o dia todo.
  three-doors: Um tanque em cada baia. Precisa mesmo bater de porta em porta?
  gates-in-a-row: Há dois tanques a dois campos daqui, e alguém se esconde atrás de você.
  after-you: Seu tanque tem o alcance, e seu soldado, a melhor vista. Que pena.
  bad-mooring: O canal vai direto à base vermelha. Quem deixou esse barco aí?
  change-places: A ponta do cais é um ótimo lugar para um canhão. O soldado também acha.
  parting-shot: Seu soldado está no caminho outra vez. Para que tanta pressa de sair?
  over-the-top: Quatro deles se entrincheiraram atrás da serra, todos virados para você.
  clearings: Avião não pousa em árvore nem na água. Chegue à base de clareira em clareira.
  island-hopping: Quatro vigias em quatro ilhas, e um só avião para cuidar de todos.
  seat-taken: O estreito é largo demais para um voo só, e a única ilha está ocupada.
  ferry: A ponte fica longe. Uma unidade perto de um barco pode embarcar e descer depois.
  pontoon: O rio é estreito, e o barco está longe. Qual é o mínimo que dá para navegar?
  right-passenger: Ninguém desembarca no forte do mar. Um soldado espera junto ao barco.
  two-seats: Uma guarita em cada margem, e um barco só.
  doorkeepers: O portão principal fica logo em frente, e tem fila.
  easy-prize: Ninguém guarda a base. O exército dela foi passear pelos campos.
  three-lanes: Você precisa espiar cada viela da aldeia. Qual vem primeiro?
  sitting-ducks: Só quatro defendem a estrada da montanha, e um já está na sua mira.
  harbour-raid: Cinco guardas vigiam o porto. Escolha bem onde desembarcar.
  eyrie: Nenhum tiro chega a esta base. O exército dela se esconde pela montanha toda.
  delta: São seis, em quatro margens. O barco não precisa partir com você a bordo.
  citadel: Uma fresta na muralha, uma rocha no mar e trabalho para todos.
