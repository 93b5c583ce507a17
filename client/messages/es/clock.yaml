dial:
  seconds: "{seconds, number}"
  both: "{minutes, number}:{seconds}"
  minutes: "{minutes, number}m"
  hours: "{hours, number}h"

lastChanceMark: "!"

span:
  seconds: "{count, plural, one {# segundo} other {# segundos}}"
  minutes: "{count, plural, one {# minuto} other {# minutos}}"
  hours: "{count, plural, one {# hora} other {# horas}}"
  days: "{count, plural, one {# día} other {# días}}"

yours: Tienes {span} para jugar.{last, select, true { Si se acaba el tiempo, pierdes.} other {}}
theirs: "{name} tiene {span} para jugar.{last, select, true { Si se acaba el tiempo, pierde.} other {}}"
warning: Tienes {span}{last, select, true { o pierdes} other {}}.
terms: "Con reloj: {span} por turno."
rule: Si se te acaba el tiempo, pierdes el turno. Dos veces seguidas, y pierdes la partida.

choice:
  legend: Tiempo por turno
  none: Sin reloj
  noneAbout: Cada cual juega cuando quiere.

change:
  add: Poner reloj
  current: "{span} por turno"
  starts: El reloj arranca cuando entra tu amigo.
  title: El reloj
  newLink: Se crea otro enlace de invitación. El anterior deja de funcionar.
  confirm: Crear el nuevo enlace

rules:
  title: Relojes y ausencias
  clock: Una partida en dos dispositivos puede llevar reloj, que da el mismo tiempo a cada turno.
  losing: >-
    Si se te acaba el tiempo dos veces seguidas, pierdes. En una partida rápida o un torneo, también
    si se te acaba en tu primer turno.
  leaving: >-
    Sin reloj, puede que tu amigo se vaya. Después de {minutes, plural, one {# minuto} other {#
    minutos}} puedes archivar la partida desde el Menú, y nadie pierde.
