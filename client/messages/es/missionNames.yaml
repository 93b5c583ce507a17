first-shot: Primer disparo
long-arm: El brazo largo
middle-ground: Término medio
step-back: Un paso atrás
keyhole: La cerradura
standing-stones: Menhires
three-doors: Tres puertas
gates-in-a-row: Portones en fila
after-you: Tú primero
bad-mooring: Mal amarrado
change-places: Cambio de sitio
parting-shot: Tiro de despedida
over-the-top: Por todo lo alto
clearings: Claros del bosque
island-hopping: De isla en isla
seat-taken: Asiento ocupado
ferry: El ferri
pontoon: El pontón
right-passenger: El pasajero ideal
two-seats: Dos asientos
doorkeepers: Los porteros
easy-prize: Presa fácil
three-lanes: Tres callejones
sitting-ducks: Patos de feria
harbour-raid: Asalto al puerto
eyrie: Nido de águilas
delta: El delta
citadel: La ciudadela
