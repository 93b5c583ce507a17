button:
  ask: Avísame cuando me toque
  busy: Un momento…
  "on": Avisos de turno activados
  onHint: Toca para desactivarlos

turnedOn: Avisos de turno activados. Si no estás cuando te toque, este dispositivo te avisará.
turnedOff: Avisos de turno desactivados.

trouble:
  notOn: Los avisos no se activaron
  stillOn: Los avisos siguen activados
  denied: >-
    Este navegador bloquea las notificaciones de este sitio. Permítelas en los ajustes del sitio,
    desde el icono junto a su dirección, y vuelve a intentarlo. Puede que una ventana privada no las
    permita nunca.
  unanswered: >-
    El navegador pregunta antes de que un sitio pueda enviar notificaciones. Vuelve a intentarlo y
    elige Permitir.
  noService: >-
    Este navegador no pudo registrarse en su servicio de notificaciones. Puede que esté sin
    conexión, en una ventana privada o con los mensajes push desactivados.
  meanwhile: Tu partida queda guardada, y en Inicio verás cuándo te toca.
  again: Reintentar

nudge:
  button: Darle un toque
  line: ¡Te toca en nuestra partida de {game}!
  about: Envíale esto a tu amigo. El enlace lo lleva a su lugar, en el navegador en el que juega.
  label: El mensaje
