first-shot: Primeiro tiro
long-arm: Braço comprido
middle-ground: Meio-termo
step-back: Um passo atrás
keyhole: Buraco da fechadura
standing-stones: Menires
three-doors: Três portas
gates-in-a-row: Portões em fila
after-you: Você primeiro
bad-mooring: Mal atracado
change-places: Troca de lugar
parting-shot: Tiro de despedida
over-the-top: Por cima de tudo
clearings: Clareiras
island-hopping: De ilha em ilha
seat-taken: Lugar ocupado
ferry: A balsa
pontoon: Ponte flutuante
right-passenger: O passageiro certo
two-seats: Dois lugares
doorkeepers: Os porteiros
easy-prize: Presa fácil
three-lanes: Três vielas
sitting-ducks: Tiro ao pato
harbour-raid: Ataque ao porto
eyrie: Ninho da águia
delta: O delta
citadel: A cidadela
