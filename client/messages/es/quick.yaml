status:
  searching: Buscando rival…
  offline: Sin red, reintentando…
  unanswered: Sin respuesta, reintentando…
  busy: Servidor ocupado, reintentando…
  found: ¡Ya tienes rival!
  cancelled: Tarde para parar. ¡Tu rival te espera!
  away: Apareció un rival mientras no estabas.

foundSpoken: Ya tienes rival. Tu partida rápida se abrirá enseguida.
cancel: Cancelar
play: Jugar
resign: Rendirse
see: Abrir

stopped:
  cancelled: Búsqueda cancelada.
  otherGame: Se dejó de buscar rival, porque ya tienes compañía.
  idle: Se dejó de buscar rival, porque parecía que no estabas.

page:
  title: "Partida rápida: {game}"
  idle: Juega con un rival al azar
  find: Buscar rival
  nobody: Ahora no hay nadie más esperando, así que puede tardar.
  trouble: No se puede encontrar a nadie hasta que responda el servidor.
  newcomer: ¿Es tu primera vez?
  newcomerAdvice: Haz antes una lección corta. La búsqueda empieza después, así que no gastas tu reloj.
  learn: Aprender antes
  skip: Saltar
  underWay: Estás en una partida
  underWayAdvice: Su reloj está corriendo. Termínala o ríndete antes de buscar otra.
  backToMatch: Volver a tu partida

terms:
  watched: Cualquiera puede ver estas partidas.
  clock: "{span} por turno. Si no juegas el primero, pierdes."
  someClock: Hay reloj. Si no juegas tu primer turno, pierdes.
  names: Se juega con nombres inventados.

meanwhile:
  title: Mientras esperas
  about: La búsqueda sigue. Tu partida se guarda.
  mission: Probar una misión
  watch: Ver una partida
  otherGame: Alguien espera para jugar a {game}

after:
  another: Otro rival
  back: Donde estaba
