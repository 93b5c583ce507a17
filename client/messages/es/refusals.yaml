unreachable: No se puede conectar con el servidor. Revisa tu conexión y vuelve a intentarlo.
unknown: No funcionó. Recarga la página y vuelve a intentarlo.

byCode:
  bad_map: Ese archivo no es un mapa en el que se pueda jugar.
  bad_options: No se puede empezar una partida con esas opciones. Recarga la página y elige de nuevo.
  bad_subscription: Los avisos de este navegador no se pueden usar aquí.
  bad_timing: La conexión falló mientras estirabas, así que no contó. Vuelve a intentarlo.
  foreign_origin: >-
    Esta página no está en la dirección propia del juego, así que el servidor no le responde. Si
    administras este sitio, haz que su proxy reenvíe la cabecera Host, o configura --public-url.
  full: No cabe otra partida en el servidor. Inténtalo más tarde.
  headers_too_large: Este navegador envía demasiadas cookies a esta dirección. Bórralas y vuelve a intentarlo.
  illegal: Las reglas no lo permiten.
  malformed: El servidor no lo entendió. Recarga la página y vuelve a intentarlo.
  newer_format: El servidor se está actualizando. Inténtalo en un momento.
  no_client: El servidor aún no está listo. Inténtalo más tarde.
  no_press: La conexión se cortó mientras estirabas, así que no contó. Vuelve a intentarlo.
  no_such_entrant: Esa persona no está en este torneo.
  no_such_map: Ese mapa no existe.
  no_such_party: Ningún torneo tiene ese código. Revísalo y vuelve a intentarlo.
  no_such_room: Esta partida ya no existe.
  no_such_run: Esa campaña no está en el ranking.
  not_entrant: No has entrado en este torneo.
  not_found: El servidor no reconoce lo que pide esta página. Recárgala y vuelve a intentarlo.
  not_host: Eso solo puede hacerlo quien organiza.
  not_seated: Estás mirando esta partida, no jugándola.
  not_your_turn: Le toca al otro bando.
  party_closed: Ese torneo ya terminó, o casi, así que nadie puede entrar.
  rate_limited: Fue mucho de golpe. Espera un momento y vuelve a intentarlo.
  seat_taken: Alguien ya ocupó el lugar. Aún puedes mirar.
  short_pull: Estira más antes de soltar.
  stale: La partida ya había avanzado, así que no contó.
  too_large: >-
    Ese archivo es demasiado grande para ser un mapa. Un mapa es un pequeño archivo de texto que
    termina en .json.
  too_slow: La conexión va demasiado lenta ahora. Vuelve a intentarlo.
  unavailable: El servidor tiene problemas. Inténtalo en un momento.
  wrong_invite: Esa invitación no es para esta partida. Pide a tu amigo que te envíe el enlace otra vez.
  wrong_method: El servidor se está actualizando. Inténtalo en un momento.
  wrong_token: Este dispositivo no tiene lugar en esa partida.

byReason:
  abandon_needs_friend: Solo se puede archivar una partida con un amigo invitado.
  abandon_on_own_turn: Te toca a ti, así que la partida no está parada.
  abandon_too_soon: >-
    Dale un poco más de tiempo. Podrás archivarla en {minutes, plural, one {# minuto} other {#
    minutos}}.
  abandon_with_clock: Esta partida tiene reloj, así que termina sola si tu rival se fue.
  entrant_removed: Quien organiza te ha sacado de este torneo.
  host_token: Tú creaste esta partida, así que el otro lugar es para tu amigo.
  invite_withdrawn: Tu amigo archivó esta partida. Pídele otra invitación.
  log_full: Esta ronda ya tuvo demasiados cambios para eso. Puedes seguir jugando.
  match_not_over: La revancha se pide cuando termina la partida.
  match_over: La partida terminó.
  name_blocked: Ese nombre lleva una palabra que aquí no se permite. Elige otro.
  name_character: Ese nombre lleva un carácter que no se puede mostrar. Escríbelo de nuevo.
  name_too_long: Un nombre tiene como máximo {most, plural, one {# carácter} other {# caracteres}}.
  names_are_fixed: En esta partida no se pueden cambiar los nombres.
  naming_other_side: Solo puedes poner nombre a tu bando.
  naming_out_of_turn: Con el reloj en marcha, cambia tu nombre en tu turno.
  no_rematch_in_party: Las partidas de un torneo no tienen revancha.
  no_rematch_unjoined: Nadie entró en esta partida, así que no hay revancha.
  no_such_room: >-
    Esta partida ya no existe. Una partida se guarda {days, plural, one {# día} other {# días}}
    desde su última jugada, o unas horas si nadie ha jugado.
  not_started: La partida empieza cuando entre tu amigo.
  party_full: Ese torneo está lleno.
  resigning_other_side: Solo puedes rendirte por tu bando.
  too_many_new_rooms: Se acaban de crear muchas partidas desde tu red. Espera un momento y vuelve a intentarlo.
  too_many_wrong_codes: Llegaron demasiados códigos incorrectos desde tu red. Espera un minuto y vuelve a intentarlo.
  already_aboard: Un pasajero no puede cambiar de barco.
  boat_blocked: Un obstáculo o una base tapa el barco.
  boat_cannot_fire: Un barco no puede disparar.
  boat_full: "El barco está lleno: lleva {seats, plural, one {# pasajero} other {# pasajeros}}."
  boat_too_far: El barco está a más de {reach, plural, one {# casilla} other {# casillas}}.
  cannot_board: Solo un soldado o un tanque puede subir a un barco.
  enemy_unit: Esa unidad es del otro bando.
  must_land: Elige primero un punto de la estela.
  no_streak: "No hay estela en la que parar: mueve primero una unidad."
  no_such_unit: Esa unidad no está en la hoja.
  not_your_boat: Ese barco no es tuyo.
  off_the_green: "La unidad no puede parar ahí: elige un punto del verde."
  passenger_cannot_fire: Un pasajero no puede disparar.
  round_not_won: Gana primero la ronda.
  round_over: La ronda terminó.
  unranked_run: Esta campaña es de práctica, así que no hay nada que anotar.
  map_not_served: Esa hoja ya no está en este servidor.
  maps_full: >-
    Ahora no cabe otro mapa compartido en este servidor. Descarga el tuyo como archivo, o inténtalo
    más tarde.
  no_shared_map: >-
    Este mapa ya no existe, o el enlace está incompleto. Un mapa compartido se guarda {days, plural,
    one {# día} other {# días}} desde la última vez que se compartió o se jugó.
  no_solution: Este mapa no tiene solución que mostrar.
  no_such_day: No hay hoja de ese día. Cada hoja sale en su día, y dura más o menos un mes.
  sheet_not_made: No se pudo dibujar la hoja de ese día. Inténtalo en un momento.
  solo_needs_still: Este mapa es para dos bandos, así que no se puede jugar a solas.
  solution_secret: La solución es secreta hasta que el día termine en todo el mundo.
  still_needs_solo: Este mapa es un reto en solitario, así que solo se juega a solas.
  must_place: Pon todas tus bolitas antes de deslizar una.
  must_slide: "Ya pusiste todas tus bolitas: desliza una."
  not_a_neighbour: Una bolita se desliza por una raya del tablero, hasta el punto siguiente.
  not_your_ball: No tienes ninguna bolita en ese punto.
  off_the_board: Ese punto está fuera del tablero.
  point_taken: Ya hay una bolita en ese punto.

byMapFault:
  file_empty: El archivo está vacío.
  file_too_deep: El archivo anida muchos más corchetes y llaves que un mapa.
  file_too_large: >-
    Ese archivo es demasiado grande para ser un mapa. Un mapa es un archivo de texto de {kib,
    number} KB como máximo que termina en .json.
  not_an_object: Ese archivo no es un mapa. Un mapa es un solo objeto JSON, entre llaves.
  not_text: >-
    Ese archivo no es un mapa, o no está guardado en UTF-8. La línea {line, number} no se puede leer
    como texto.
  json_comma: "línea {line, number}, columna {column, number}: sobra una coma."
  json_comment: "línea {line, number}, columna {column, number}: JSON no admite comentarios."
  json_quotes: 'línea {line, number}, columna {column, number}: JSON necesita comillas dobles rectas (").'
  json_syntax: "línea {line, number}, columna {column, number}: esto no es JSON, el formato de los mapas."
  json_unclosed: "línea {line, number}, columna {column, number}: el archivo termina sin cerrar sus corchetes o llaves."
  broken_unicode: "{path}: este texto contiene Unicode dañado."
  count_range: "{path}: debe ser de 1 a {most, number}."
  expected_boolean: "{path}: debe ser true o false, sin comillas."
  expected_integer: "{path}: debe ser un número entero, sin comillas."
  expected_length: "{path}: debe ser una lista de {length, plural, one {# elemento} other {# elementos}}."
  expected_list: "{path}: debe ser una lista, entre corchetes."
  expected_number: "{path}: debe ser un número, sin comillas."
  expected_object: "{path}: debe ser un objeto, entre llaves."
  expected_text: "{path}: debe ser un texto, entre comillas dobles."
  field_missing: "{path}: falta este campo."
  field_repeated: "{path}: este campo aparece dos veces."
  number_range: "{path}: los números deben estar dentro de ±{most, number}."
  unknown_kind: "{path}: {value} no es ninguno de estos: {allowed}."
  unknown_side: "{path}: {value} no es 0 ni 1."
  base_off_sheet: "{path}: la base se sale de la hoja."
  bases_overlap: "{path}: la base se superpone con la otra."
  map_format: "{path}: esta versión de Punball solo lee mapas de formato 1 a {format, number}."
  map_name_blocked: El nombre del mapa lleva una palabra que aquí no se permite. Elige otro.
  map_name_character: "{path}: {character} es un carácter de control."
  map_name_length: "{path}: el nombre de un mapa tiene de 1 a {most, plural, one {# carácter} other {# caracteres}}."
  sheet_size: "{path}: una hoja mide de 1 a {most, plural, one {# casilla} other {# casillas}} por lado."
  circle_or_polygon: "{path}: una forma lleva circle o polygon, solo uno de los dos."
  circle_radius: "{path}: el radio debe ser mayor que 0."
  polygon_corners: "{path}: un polygon necesita al menos 3 vértices distintos."
  polygon_crosses: "{path}: el contorno se cruza o se toca a sí mismo en [{x}, {y}]."
  too_many_shapes: >-
    {path}: {count, plural, one {# forma} other {# formas}}, y un mapa tiene como máximo {most,
    number}.
  too_many_vertices: >-
    {path}: {count, plural, one {# vértice} other {# vértices}}, y un mapa tiene como máximo {most,
    number}.
  army_size: >-
    {path}: el bando {side, number} {count, plural, =0 {no tiene unidades} one {tiene # unidad}
    other {tiene # unidades}}, y debe tener de 1 a {most, number}.
  boat_on_land: "{path}: el barco {unit} no está en el agua."
  only_boats: "{path}: el bando {side, number} necesita un soldado, un tanque o un avión: los barcos no disparan."
  unit_id: "{path}: un id tiene de 1 a 16 letras, cifras, _ o -, y empieza por una letra o una cifra."
  unit_id_taken: "{path}: {unit} ya se usa en {other}."
  unit_in_water: "{path}: {unit} está en el agua, sin un puente debajo."
  unit_off_sheet: "{path}: {unit} se sale de la hoja."
  unit_overlaps: >-
    {path}: {unit} se superpone con {obstacle, select, tree {el árbol} rock {la roca} ridge {la
    sierra} ruin {la ruina} base {la base} other {el obstáculo}} de {other}.
  units_overlap: "{path}: {unit} se superpone con {obstacle}, en {other}."
