chapters:
  range:
    title: Cuestión de alcance
    about: Hasta dónde llega un disparo, y dónde ponerse.
  gaps:
    title: Por un pelo
    about: Un disparo se cuela por el hueco más pequeño.
  friends:
    title: Fuego amigo
    about: Tu disparo da en lo primero que encuentra, amigo o no.
  jets:
    title: Alas
    about: Un avión lo sobrevuela todo, pero tiene que aterrizar.
  boats:
    title: Todos a bordo
    about: Los barcos no disparan, pero llevan a los que sí.
  plans:
    title: Piénsalo bien
    about: ¿La base o el ejército? ¿Y qué va primero?
  finale:
    title: Las últimas hojas
    about: Todo lo que has aprendido, y todo a la vez.

briefs:
  first-shot: Un tanque rojo espera al otro lado del arroyo. ¿Te hace falta el puente?
  long-arm: Dos tanques tras la laguna. Quizá el más cercano de los tuyos no sea el mejor.
  middle-ground: Un soldado, y un tanque en cada campo. Intenta no caminar dos veces.
  step-back: El bosque esconde un tanque a cada lado. ¿Por dónde se rodea antes?
  keyhole: Esta base cae con dos impactos. Hasta su puerta hay un buen rodeo.
  standing-stones: Tres tanques acechan en torno al círculo. Perseguirlos llevaría todo el día.
  three-doors: Un tanque en cada establo. ¿De verdad hay que ir de puerta en puerta?
  gates-in-a-row: Hay dos tanques a dos campos de aquí, y alguien se esconde a tu espalda.
  after-you: Tu tanque tiene el alcance, y tu soldado, las mejores vistas. Lástima.
  bad-mooring: El canal va directo a la base roja. ¿Quién dejó ahí ese barco?
  change-places: La punta del muelle es ideal para un cañón. El soldado opina lo mismo.
  parting-shot: Tu soldado vuelve a estorbar. ¿Hay tanta prisa por moverlo?
  over-the-top: Cuatro se han atrincherado tras la sierra, y todos miran hacia ti.
  clearings: Ningún avión aterriza en árboles ni agua. Llega a la base de claro en claro.
  island-hopping: Cuatro vigías en cuatro islas, y un solo avión para ocuparse de todos.
  seat-taken: El estrecho no se cruza de un solo vuelo, y la única isla está ocupada.
  ferry: El puente queda lejos. Una unidad junto a un barco puede subir, y bajar después.
  pontoon: El río es estrecho y el barco anda lejos. ¿Qué es lo mínimo que puedes navegar?
  right-passenger: Nadie puede desembarcar en el fuerte. Un soldado espera junto al barco.
  two-seats: Un puesto de guardia en cada orilla, y un solo barco.
  doorkeepers: La puerta principal está justo enfrente, y hay que hacer fila.
  easy-prize: Nadie vigila la base. Su ejército se fue de paseo por los prados.
  three-lanes: Tienes que asomarte a cada callejón del pueblo. ¿Por cuál empiezas?
  sitting-ducks: Solo cuatro defienden el camino de montaña, y ya tienes a uno en la mira.
  harbour-raid: Cinco guardias vigilan el puerto. Elige bien dónde desembarcas.
  eyrie: Ningún disparo llega a esta base. Su ejército se esconde por toda la montaña.
  delta: Son seis, en cuatro orillas. El barco no tiene por qué zarpar contigo a bordo.
  citadel: Una grieta en la muralla, una roca en el mar y trabajo para todos.
