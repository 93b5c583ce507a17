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

missions:
  first-shot:
    name: Primer disparo
    brief: Un tanque rojo espera al otro lado del arroyo. ¿Te hace falta el puente?
  long-arm:
    name: El brazo largo
    brief: Dos tanques tras la laguna. Quizá el más cercano de los tuyos no sea el mejor.
  middle-ground:
    name: Término medio
    brief: Un soldado, y un tanque en cada campo. Intenta no caminar dos veces.
  step-back:
    name: Un paso atrás
    brief: El bosque esconde un tanque a cada lado. ¿Por dónde se rodea antes?
  keyhole:
    name: La cerradura
    brief: Esta base cae con dos impactos. Hasta su puerta hay un buen rodeo.
  standing-stones:
    name: Menhires
    brief: Tres tanques acechan en torno al círculo. Perseguirlos llevaría todo el día.
  three-doors:
    name: Tres puertas
    brief: Un tanque en cada establo. ¿De verdad hay que ir de puerta en puerta?
  gates-in-a-row:
    name: Portones en fila
    brief: Hay dos tanques a dos campos de aquí, y alguien se esconde a tu espalda.
  after-you:
    name: Tú primero
    brief: Tu tanque tiene el alcance, y tu soldado, las mejores vistas. Lástima.
  bad-mooring:
    name: Mal amarrado
    brief: El canal va directo a la base roja. ¿Quién dejó ahí ese barco?
  change-places:
    name: Cambio de sitio
    brief: La punta del muelle es ideal para un cañón. El soldado opina lo mismo.
  parting-shot:
    name: Tiro de despedida
    brief: Tu soldado vuelve a estorbar. ¿Hay tanta prisa por moverlo?
  over-the-top:
    name: Por todo lo alto
    brief: Cuatro se han atrincherado tras la sierra, y todos miran hacia ti.
  clearings:
    name: Claros del bosque
    brief: Ningún avión aterriza en árboles ni agua. Llega a la base de claro en claro.
  island-hopping:
    name: De isla en isla
    brief: Cuatro vigías en cuatro islas, y un solo avión para ocuparse de todos.
  seat-taken:
    name: Asiento ocupado
    brief: El estrecho no se cruza de un solo vuelo, y la única isla está ocupada.
  ferry:
    name: El ferri
    brief: El puente queda lejos. Una unidad junto a un barco puede subir, y bajar después.
  pontoon:
    name: El pontón
    brief: El río es estrecho y el barco anda lejos. ¿Qué es lo mínimo que puedes navegar?
  right-passenger:
    name: El pasajero ideal
    brief: Nadie puede desembarcar en el fuerte. Un soldado espera junto al barco.
  two-seats:
    name: Dos asientos
    brief: Un puesto de guardia en cada orilla, y un solo barco.
  doorkeepers:
    name: Los porteros
    brief: La puerta principal está justo enfrente, y hay que hacer fila.
  easy-prize:
    name: Presa fácil
    brief: Nadie vigila la base. Su ejército se fue de paseo por los prados.
  three-lanes:
    name: Tres callejones
    brief: Tienes que asomarte a cada callejón del pueblo. ¿Por cuál empiezas?
  sitting-ducks:
    name: Patos de feria
    brief: Solo cuatro defienden el camino de montaña, y ya tienes a uno en la mira.
  harbour-raid:
    name: Asalto al puerto
    brief: Cinco guardias vigilan el puerto. Elige bien dónde desembarcas.
  eyrie:
    name: Nido de águilas
    brief: Ningún disparo llega a esta base. Su ejército se esconde por toda la montaña.
  delta:
    name: El delta
    brief: Son seis, en cuatro orillas. El barco no tiene por qué zarpar contigo a bordo.
  citadel:
    name: La ciudadela
    brief: Una grieta en la muralla, una roca en el mar y trabajo para todos.
