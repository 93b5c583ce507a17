unreachable: Não foi possível falar com o servidor. Confira sua conexão e tente de novo.
unknown: Não deu certo. Recarregue a página e tente de novo.

byCode:
  bad_map: Esse arquivo não é um mapa em que se possa jogar.
  bad_options: Não dá para começar uma partida com essas opções. Recarregue a página e escolha de novo.
  bad_subscription: Os avisos deste navegador não podem ser usados aqui.
  bad_timing: A conexão falhou durante a puxada, então não valeu. Tente de novo.
  foreign_origin: >-
    Esta página não está no endereço do próprio jogo, então o servidor não responde a ela. Se você
    administra este site, faça o proxy repassar o cabeçalho Host, ou defina --public-url.
  full: Não cabe outra partida no servidor. Tente mais tarde.
  headers_too_large: Este navegador envia cookies demais a este endereço. Apague-os e tente de novo.
  illegal: As regras não permitem isso.
  malformed: O servidor não entendeu. Recarregue a página e tente de novo.
  newer_format: O servidor está sendo atualizado. Tente daqui a pouco.
  no_client: O servidor ainda não está pronto. Tente mais tarde.
  no_press: A conexão caiu durante a puxada, então não valeu. Tente de novo.
  no_such_entrant: Essa pessoa não está neste torneio.
  no_such_map: Esse mapa não existe.
  no_such_party: Nenhum torneio tem esse código. Confira e tente de novo.
  no_such_room: Esta partida não existe mais.
  no_such_run: Essa campanha não está no ranking.
  not_entrant: Você não entrou neste torneio.
  not_found: O servidor não reconhece o pedido desta página. Recarregue e tente de novo.
  not_host: Só quem organiza pode fazer isso.
  not_seated: Você está assistindo a esta partida, não jogando.
  not_your_turn: É a vez do outro lado.
  party_closed: Esse torneio já acabou, ou quase, então ninguém pode entrar.
  rate_limited: Foi muita coisa de uma vez. Espere um pouco e tente de novo.
  seat_taken: Alguém já ocupou o lugar. Você ainda pode assistir.
  short_pull: Puxe mais antes de soltar.
  stale: A partida já tinha avançado, então não valeu.
  too_large: >-
    Esse arquivo é grande demais para ser um mapa. Um mapa é um pequeno arquivo de texto que termina
    em .json.
  too_slow: A conexão está lenta demais agora. Tente de novo.
  unavailable: O servidor está com problemas. Tente daqui a pouco.
  wrong_invite: Esse convite não é desta partida. Peça ao seu amigo que envie o link de novo.
  wrong_method: O servidor está sendo atualizado. Tente daqui a pouco.
  wrong_token: Este aparelho não tem lugar nessa partida.

byReason:
  abandon_needs_friend: Só dá para arquivar uma partida com um amigo convidado.
  abandon_on_own_turn: É sua vez, então a partida não está parada.
  abandon_too_soon: Espere mais um pouco. Você poderá arquivar em {minutes, plural, one {# minuto} other {# minutos}}.
  abandon_with_clock: Esta partida tem relógio, então acaba sozinha se o outro lado foi embora.
  entrant_removed: Quem organiza removeu você deste torneio.
  host_token: Você criou esta partida, então o outro lugar é do seu amigo.
  invite_withdrawn: Seu amigo arquivou esta partida. Peça um novo convite.
  log_full: Esta rodada já teve mudanças demais para isso. Você ainda pode continuar jogando.
  match_not_over: Só dá para pedir revanche quando a partida acaba.
  match_over: A partida acabou.
  name_blocked: Esse nome tem uma palavra que não é permitida aqui. Escolha outro.
  name_character: Esse nome tem um caractere que não pode ser mostrado. Digite de novo.
  name_too_long: Um nome tem no máximo {most, plural, one {# caractere} other {# caracteres}}.
  names_are_fixed: Nesta partida não dá para mudar os nomes.
  naming_other_side: Você só pode dar nome ao seu lado.
  naming_out_of_turn: Com o relógio correndo, mude seu nome na sua vez.
  no_rematch_in_party: Partida de torneio não tem revanche.
  no_rematch_unjoined: Ninguém entrou nesta partida, então não há revanche.
  no_such_room: >-
    Esta partida não existe mais. Uma partida fica guardada por {days, plural, one {# dia} other {#
    dias}} após a última jogada, ou por algumas horas se ninguém jogou.
  not_started: A partida começa quando seu amigo entrar.
  party_full: Esse torneio está cheio.
  resigning_other_side: Você só pode desistir pelo seu lado.
  too_many_new_rooms: Muitas partidas acabaram de ser criadas na sua rede. Espere um pouco e tente de novo.
  too_many_wrong_codes: Vieram códigos errados demais da sua rede. Espere um minuto e tente de novo.
  already_aboard: Um passageiro não pode trocar de barco.
  boat_blocked: Há um obstáculo ou uma base antes do barco.
  boat_cannot_fire: Um barco não pode atirar.
  boat_full: "O barco está cheio: ele leva {seats, plural, one {# passageiro} other {# passageiros}}."
  boat_too_far: O barco está a mais de {reach, plural, one {# casa} other {# casas}}.
  cannot_board: Só um soldado ou um tanque pode embarcar.
  enemy_unit: Essa unidade é do outro lado.
  must_land: Escolha antes um ponto do rastro.
  no_streak: "Não há rastro onde parar: mova antes uma unidade."
  no_such_unit: Essa unidade não está na folha.
  not_your_boat: Esse barco não é seu.
  off_the_green: "A unidade não pode parar aí: escolha um ponto do verde."
  passenger_cannot_fire: Um passageiro não pode atirar.
  round_not_won: Vença a rodada primeiro.
  round_over: A rodada acabou.
  unranked_run: Esta campanha é treino, então não há o que registrar.
  map_not_served: Essa folha já não está neste servidor.
  maps_full: Agora não cabe outro mapa compartilhado neste servidor. Baixe o seu como arquivo, ou tente mais tarde.
  no_shared_map: >-
    Este mapa não existe mais, ou o link está incompleto. Um mapa compartilhado fica guardado por
    {days, plural, one {# dia} other {# dias}} desde a última vez que foi compartilhado ou jogado.
  no_solution: Este mapa não tem solução para mostrar.
  no_such_day: Não há folha desse dia. Cada folha sai no seu dia, e fica cerca de um mês.
  sheet_not_made: Não foi possível desenhar a folha desse dia. Tente daqui a pouco.
  solo_needs_still: Este mapa é para dois lados, então não dá para jogar solo.
  solution_secret: A solução é segredo até o dia acabar no mundo inteiro.
  still_needs_solo: Este mapa é um desafio solo, então é só para uma pessoa.
  must_place: Coloque todas as suas bolinhas antes de deslizar uma.
  must_slide: "Todas as suas bolinhas estão em jogo: deslize uma."
  not_a_neighbour: A bolinha desliza por um risco do tabuleiro, até o ponto vizinho.
  not_your_ball: Você não tem bolinha nesse ponto.
  off_the_board: Esse ponto fica fora do tabuleiro.
  point_taken: Já há uma bolinha nesse ponto.

byMapFault:
  file_empty: O arquivo está vazio.
  file_too_deep: O arquivo aninha muito mais colchetes e chaves do que um mapa.
  file_too_large: >-
    Esse arquivo é grande demais para ser um mapa. Um mapa é um arquivo de texto de no máximo {kib,
    number} KB que termina em .json.
  not_an_object: Esse arquivo não é um mapa. Um mapa é um único objeto JSON, entre chaves.
  not_text: >-
    Esse arquivo não é um mapa, ou não foi salvo em UTF-8. A linha {line, number} não pode ser lida
    como texto.
  json_comma: "linha {line, number}, coluna {column, number}: uma vírgula a mais."
  json_comment: "linha {line, number}, coluna {column, number}: JSON não aceita comentários."
  json_quotes: 'linha {line, number}, coluna {column, number}: JSON exige aspas duplas retas (").'
  json_syntax: "linha {line, number}, coluna {column, number}: isto não é JSON, o formato dos mapas."
  json_unclosed: >-
    linha {line, number}, coluna {column, number}: o arquivo termina sem fechar os colchetes ou as
    chaves.
  broken_unicode: "{path}: este texto contém Unicode corrompido."
  count_range: "{path}: deve ser de 1 a {most, number}."
  expected_boolean: "{path}: deve ser true ou false, sem aspas."
  expected_integer: "{path}: deve ser um número inteiro, sem aspas."
  expected_length: "{path}: deve ser uma lista de {length, plural, one {# item} other {# itens}}."
  expected_list: "{path}: deve ser uma lista, entre colchetes."
  expected_number: "{path}: deve ser um número, sem aspas."
  expected_object: "{path}: deve ser um objeto, entre chaves."
  expected_text: "{path}: deve ser um texto, entre aspas duplas."
  field_missing: "{path}: falta este campo."
  field_repeated: "{path}: este campo aparece duas vezes."
  number_range: "{path}: os números devem ficar dentro de ±{most, number}."
  unknown_kind: "{path}: {value} não é nenhum destes: {allowed}."
  unknown_side: "{path}: {value} não é 0 nem 1."
  base_off_sheet: "{path}: a base está fora da folha."
  bases_overlap: "{path}: a base se sobrepõe à outra."
  map_format: "{path}: esta versão do Punball só lê mapas de formato 1 a {format, number}."
  map_name_blocked: O nome do mapa tem uma palavra que não é permitida aqui. Escolha outro.
  map_name_character: "{path}: {character} é um caractere de controle."
  map_name_length: "{path}: o nome de um mapa tem de 1 a {most, plural, one {# caractere} other {# caracteres}}."
  sheet_size: "{path}: uma folha mede de 1 a {most, plural, one {# casa} other {# casas}} de cada lado."
  circle_or_polygon: "{path}: uma forma tem circle ou polygon, só um dos dois."
  circle_radius: "{path}: o raio deve ser maior que 0."
  polygon_corners: "{path}: um polygon precisa de pelo menos 3 vértices diferentes."
  polygon_crosses: "{path}: o contorno cruza ou toca a si mesmo em [{x}, {y}]."
  too_many_shapes: "{path}: {count, plural, one {# forma} other {# formas}}, e um mapa tem no máximo {most, number}."
  too_many_vertices: >-
    {path}: {count, plural, one {# vértice} other {# vértices}}, e um mapa tem no máximo {most,
    number}.
  army_size: >-
    {path}: o lado {side, number} {count, plural, =0 {não tem unidades} one {tem # unidade} other
    {tem # unidades}}, e deve ter de 1 a {most, number}.
  boat_on_land: "{path}: o barco {unit} não está na água."
  only_boats: "{path}: o lado {side, number} precisa de um soldado, tanque ou avião: barcos não atiram."
  unit_id: "{path}: um id tem de 1 a 16 letras, algarismos, _ ou -, e começa com letra ou algarismo."
  unit_id_taken: "{path}: {unit} já é usado em {other}."
  unit_in_water: "{path}: {unit} está na água, sem ponte por baixo."
  unit_off_sheet: "{path}: {unit} passa da borda da folha."
  unit_overlaps: >-
    {path}: {unit} se sobrepõe {obstacle, select, tree {à árvore} rock {à rocha} ridge {à serra}
    ruin {à ruína} base {à base} other {ao obstáculo}} em {other}.
  units_overlap: "{path}: {unit} se sobrepõe a {obstacle}, em {other}."
