learn: Aprende jugando, en un minuto

win:
  title: Ganar
  goal: >-
    Dale {hits, plural, one {una vez} other {# veces}} a la otra base (menos en una hoja pequeña), o
    destruye todos sus soldados, tanques y aviones, pasajeros incluidos.
  turns: >-
    Empieza Azul, y se juega por turnos. Un turno es una acción de una unidad: disparar, moverse o
    subir a un barco. Puedes rendirte cuando quieras.

pull:
  title: Estira y suelta a tiempo
  aim: >-
    Toca una unidad y elige Mover o Disparar. Pon el dedo donde quieras y estira hacia el lado
    opuesto al objetivo, como con una honda. Cuanto más estires, hasta el aro de puntos, más largo
    será el trazo.
  timing: >-
    Suelta cuando la bolita pase por el verde. Si sueltas antes o después, pierdes hasta un {loss,
    number, percent} del alcance y el trazo se desvía hasta {wobble, number}°. El verde vuelve en
    cada vuelta, así que no hay prisa.
  cancel: Para cancelar, suelta dentro del aro pequeño. No gastas el turno.

strike:
  title: Disparar
  hit: >-
    Un trazo termina en lo primero que encuentra. Si es un soldado, un tanque o un avión, lo
    destruye; si es una base, recibe un impacto. Un barco solo lo frena. La unidad que dispara se
    queda donde está.
  friendlyFire: Puedes destruir tus propias unidades y darle a tu propia base. Eso no da puntos a nadie.

cover:
  title: Obstáculos
  what: >-
    Los árboles, las rocas, las sierras y las ruinas son obstáculos. Frenan todos los disparos, y el
    movimiento de cualquier unidad menos el avión. No se pueden destruir.
  water: "El agua y los puentes no son obstáculos: los disparos pasan por encima."

move:
  title: Mover
  streak: >-
    Al mover se traza una estela negra, y ya no hay vuelta atrás: detente en cualquier punto de su
    parte verde, o quédate donde estás. Puedes atravesar unidades, pero no parar sobre una.
  path: >-
    Para un soldado o un tanque, el camino termina en un obstáculo, en cualquiera de las bases o en
    el agua, si no hay puente.

jets:
  title: Aviones
  text: >-
    Un avión lo sobrevuela todo. Debe parar en campo abierto o en un puente: nunca sobre agua, un
    obstáculo, una base u otra unidad.

boats:
  title: Barcos
  sail: Un barco va siempre por el agua, y pasa bajo los puentes. No dispara ni sufre daños.
  board: >-
    Un soldado o un tanque puede subir a un barco de su bando que esté a {reach, plural, one {#
    casilla} other {# casillas}} o menos, sin obstáculos ni bases en medio. En un barco caben
    {seats, number}.
  passengers: >-
    Los pasajeros no pueden disparar, recibir impactos ni cambiar de barco. Bajan con un movimiento,
    cruzando como mucho {reach, plural, one {# casilla} other {# casillas}} de agua.

army:
  title: El ejército
  unit: Unidad
  moves: Avanza
  fires: Dispara
  points: Puntos
  kind: "{kind, select, soldier {soldado} tank {tanque} jet {avión} other {barco}}"
  never: nunca
  none: nada
  score: >-
    Los alcances se miden en casillas. Sumas los puntos de cada unidad que destruyes, {base, number}
    por cada impacto en su base y {win, number} + {perRound, number} × la ronda por ganar.

quiet:
  title: Si nadie acierta
  limit: >-
    Una ronda también termina tras {turns, plural, one {# turno} other {# turnos seguidos}}, entre
    los dos bandos, sin unidades destruidas ni impactos en las bases.
  count: >-
    Gana el bando al que le quede más. Suma los puntos de sus unidades, y {base, number} por cada
    impacto que aún aguante su base. Si los totales son iguales, hay empate.

small:
  title: Hojas pequeñas
  skirmish: >-
    Una escaramuza es una sola ronda corta, en una hoja pequeña y con pocas unidades. Los puntitos
    bajo una base son los impactos que aguanta. Contra el bot eliges su nivel, y nada cuenta para el
    ranking.
  limit: >-
    Una escaramuza tiene un límite de turnos. Al llegar a él, gana el bando al que le quede más,
    contado como arriba. Si hay igualdad, gana el que más avanzó hacia la otra base, y si también en
    eso la hay, es empate. Cuenta más el terreno que se gana pronto y se conserva, y el último
    tercio de los turnos no cuenta.
  solo: >-
    En una misión o en la hoja del día juegas a solas, y Rojo nunca se mueve. Gana en el menor
    número de turnos posible, antes de que se acaben.

run:
  title: La campaña
  rounds: >-
    Dos personas juegan una ronda, y en la revancha empieza el otro bando. En una batalla contra el
    bot, cada victoria trae ejércitos nuevos y un bot más hábil, hasta la ronda {last, number}, y
    tus puntos se acumulan.
  bank: >-
    Tras una victoria, anota tus puntos para ponerlos en el ranking. Una derrota o un empate termina
    la campaña, y también los anota. Solo puntúan las campañas desde la ronda 1, en los diez campos
    de batalla y con ritmo clásico.

keys:
  title: Teclas
  key: Tecla
  does: Sirve para
  pick: { key: Flechas o U, does: elegir una unidad }
  again: { key: A, does: repetir la misma unidad }
  verb: { key: "M, S, B", does: "Mover, Disparar, Embarcar" }
  aim: { key: Flechas, does: "girar la mira {coarse, number}°, o {fine, number}° con Mayús" }
  power: { key: "+ y −", does: "ajustar la fuerza; si no, el zoom" }
  release: { key: Espacio, does: "mantener, y soltar en el verde" }
  land: { key: "Flechas, Enter", does: "elegir dónde parar, Mover aquí" }
  back: { key: Esc, does: "cancelar, volver o saltar" }
  last: { key: L, does: repetir el último turno }
  whole: { key: W, does: ver toda la hoja }

timeoutRule: Si el tiempo se acaba, pierdes el turno, y la unidad que tenga una estela se queda donde está.
