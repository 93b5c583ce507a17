# By id, in the order of the book. Any room may be on a mission, so these load apart from the book.
# At 320 px there is room for 20 letters.
first-shot: First Shot
long-arm: The Long Arm
middle-ground: Middle Ground
step-back: A Step Back
keyhole: The Keyhole
standing-stones: Standing Stones
three-doors: Three Doors
gates-in-a-row: Gates in a Row
after-you: After You
bad-mooring: Bad Mooring
change-places: Change Places
parting-shot: Parting Shot
over-the-top: Over the Top
clearings: Clearings
island-hopping: Island Hopping
seat-taken: Seat Taken
ferry: The Ferry
pontoon: The Pontoon
right-passenger: The Right Passenger
two-seats: Two Seats
doorkeepers: Doorkeepers
easy-prize: The Easy Prize
three-lanes: Three Lanes
sitting-ducks: Sitting Ducks
harbour-raid: Harbour Raid
eyrie: The Eyrie
delta: The Delta
citadel: The Citadel
