summary: Não há contas, cookies, anúncios nem rastreadores. O nome é opcional, e não precisa ser o seu.
keptFor: "Guardado:"
seenBy: "Quem vê:"
days: "{days, plural, one {# dia} other {# dias}}"
hours: "{hours, plural, one {# hora} other {# horas}}"

server:
  title: No servidor
  host: Quem administra este site pode ler tudo isto, e as cópias de segurança podem guardar os dados por mais tempo.

games:
  title: Suas partidas
  kept: "{days, plural, one {# dia} other {# dias}} após a última jogada"
  what: >-
    Os nomes dos jogadores e as jogadas. Uma partida sem jogadas e sem convite pode ser apagada
    depois de {hours, plural, one {# hora} other {# horas}}.
  who: >-
    Qualquer pessoa com o link da partida. As partidas rápidas ficam numa lista para todos
    assistirem, com nomes inventados.

leaderboard:
  title: O ranking
  kept: até ser removido
  what: >-
    De cada campanha contra o bot que vale para o ranking, seu nome, os pontos, a rodada e o mapa, e
    quando você chegou lá.
  who: Todos.

parties:
  title: Torneios
  what: Seu nome, seus pontos e contra quem você jogou. Cada partida é guardada como qualquer outra.
  who: Qualquer pessoa com o código do torneio.

maps:
  title: Mapas que você compartilha
  what: O mapa e o nome dele, mas não quem o desenhou. Compartilhar ou jogar o mapa reinicia a contagem dos dias.
  who: Qualquer pessoa com o link do mapa, ou de uma partida nele.

daily:
  title: A folha do dia
  kept: até {days, plural, one {# dia} other {# dias}}
  what: Se você vencer de primeira, qual foi a partida e quantas jogadas usou.
  who: Todos veem os totais, sem nomes.

notices:
  title: Avisos de vez
  kept: com a partida
  what: Se você ligar os avisos, o endereço em que seu navegador os recebe. Ao desligar, ele é removido.
  who: Nenhum outro jogador. Os avisos viajam criptografados, pelo serviço de push do seu próprio navegador.

address:
  title: Seu endereço de rede
  kept: como o site decidir
  what: >-
    Ele fica na memória para manter o uso justo, e os registros do site podem anotá-lo junto com as
    páginas que você abre. Uma partida contra o bot guarda um código curto feito a partir dele,
    comum a milhares de endereços.
  who: Nenhum outro jogador.

browser:
  title: Neste navegador
  kept: até você apagar

seats:
  title: Seus lugares
  what: >-
    As chaves secretas das suas partidas, convites e torneios, a última posição de cada partida e
    qualquer jogada ainda não enviada. O Início esquece as partidas que o servidor já não tem.
  who: >-
    Qualquer pessoa que use este navegador. As chaves são enviadas ao servidor, que só guarda a
    impressão digital delas.

records:
  title: Seu nome e seus recordes
  what: Seu nome e suas configurações, seus recordes, estrelas e sequência diária, e os mapas que você desenha.
  who: >-
    Qualquer pessoa que use este navegador. Seu nome é enviado quando você começa uma partida ou
    entra numa, e um mapa, quando é conferido, jogado ou compartilhado.

removal:
  title: Como apagar
  server: >-
    Para apagar uma partida ou suas linhas do ranking, peça a quem administra este site. Envie o
    link da partida, ou o nome que está nas linhas. Torneios e mapas compartilhados somem sozinhos.
  browser: >-
    Para esvaziar este navegador, limpe os dados deste site nas configurações dele. Você perde para
    sempre seus lugares, recordes e mapas desenhados.
