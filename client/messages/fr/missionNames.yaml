first-shot: Premier tir
long-arm: Le bras long
middle-ground: Le juste milieu
step-back: Prendre du recul
keyhole: Le trou de serrure
standing-stones: Les menhirs
three-doors: Trois portes
gates-in-a-row: En enfilade
after-you: Après vous
bad-mooring: Mal amarré
change-places: Pousse-toi de là
parting-shot: Le tir d’adieu
over-the-top: Saute-mouton
clearings: Les clairières
island-hopping: D’île en île
seat-taken: La place est prise
ferry: Le bac
pontoon: Le ponton
right-passenger: Le bon passager
two-seats: Deux places
doorkeepers: Les portiers
easy-prize: Une proie facile
three-lanes: Trois ruelles
sitting-ducks: Tir aux pigeons
harbour-raid: Raid sur le port
eyrie: Le nid d’aigle
delta: Le delta
citadel: La citadelle
