first-shot: Der erste Schuss
long-arm: Der lange Arm
middle-ground: Die goldene Mitte
step-back: Ein Schritt zurück
keyhole: Das Schlüsselloch
standing-stones: Hinkelsteine
three-doors: Drei Türen
gates-in-a-row: Tor hinter Tor
after-you: Bitte nach dir
bad-mooring: Falsch geparkt
change-places: Platztausch
parting-shot: Ein Gruß zum Schluss
over-the-top: Über den Berg
clearings: Lichtblicke
island-hopping: Inselhüpfen
seat-taken: Besetzt!
ferry: Die Fähre
pontoon: Der Ponton
right-passenger: Wer darf mit?
two-seats: Zweisitzer
doorkeepers: Türsteher
easy-prize: Leichte Beute
three-lanes: Drei Gassen
sitting-ducks: Schießbude
harbour-raid: Sturm auf den Hafen
eyrie: Der Adlerhorst
delta: Das Delta
citadel: Die Zitadelle
