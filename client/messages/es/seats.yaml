loading:
  finding: Buscando la página…
  slow: Aún intentando conectar con el servidor…
  slowAdvice: Revisa tu conexión. La partida se abrirá sola en cuanto pueda.
  blocked: La conexión en vivo está bloqueada
  blockedAdvice: >-
    El servidor responde, pero algo por el camino frena los WebSockets, que el juego necesita.
    Prueba con otra red, o desactiva la VPN o el proxy. Si nadie puede jugar aquí, avisa a quien
    administra este sitio.
  blockedCure: >-
    Si eres tú: un proxy debe reenviar las cabeceras Host y Upgrade, y puede que Punball necesite
    --public-url {url}
  seatKept: Conservas tu lugar.
  actionKept: Conservas tu lugar, y tu última jugada está pendiente de envío.

failure:
  gone: Esta hoja ya no existe
  goneAdvice: >-
    El enlace está mal escrito, o su partida se borró. Una partida se guarda 7 días, o unas horas si
    nadie ha jugado.
  outdated: Esta página está desactualizada
  outdatedAdvice: Esta partida usa algo que la página aún no conoce. Recárgala para tener la nueva.
  noMap: No se pudo cargar el mapa

invitation:
  label: Invitación
  from: "{host} te invita a jugar a {game}"
  fromUnnamed: Un amigo te invita a jugar a {game}
  own: Esta invitación es tuya. Si entras, esta pestaña jugará contra {host}.
  learn: ¿Primera vez? Lección rápida
  learnFirst: Aprender y entrar
  join: Entrar
  watch: Solo mirar
  backToSeat: Volver a mi lugar

watching:
  noSeat: Ese enlace no permite jugar aquí, así que estás mirando.
  usedInvite: "El lugar está ocupado: solo miras. Para jugar, pide otra invitación."
  wrongInvite: La invitación está cortada o es de otra partida. Pide el enlace de nuevo.

undelivered: >-
  {action, select, resign {No te has rendido. {why}} abandon {La partida no se archivó. {why}}
  rematch {Tu respuesta sobre la revancha no contó. {why}} name {Tu nuevo nombre no se guardó.
  {why}} bank {Tus puntos no se anotaron. {why}} continue {Tu «Continuar» no contó. {why}} retire
  {Tu campaña no se terminó. {why}} other {Tu última jugada no se hizo. {why}}}
tooLate: El tiempo se había acabado.
movedOn: La partida ya había avanzado.
tooManyWaiting: Hay demasiado pendiente de envío. Vuelve a intentarlo cuando tengas conexión.
