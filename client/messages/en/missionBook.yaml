# By id, in the order of the book. A brief poses the problem, and does not solve it.
# At 320 px there is room for 20 letters of a name, 80 of a brief and 60 of a chapter's `about`.
chapters:
  range:
    title: Finding the Range
    about: How far a shot goes, and where to stand.
  gaps:
    title: Mind the Gap
    about: A shot fits through the smallest opening.
  friends:
    title: Friendly Fire
    about: Your shot stops at the first thing it meets, friend or not.
  jets:
    title: Wings
    about: A jet flies over anything, but it has to come down.
  boats:
    title: All Aboard
    about: Boats cannot fire, but they carry those who can.
  plans:
    title: Think Ahead
    about: The base or the army? And what comes first?
  finale:
    title: The Last Pages
    about: Everything you have learned, all at once.
missions:
  first-shot:
    name: First Shot
    brief: A red tank waits across the brook. Do you need the bridge?
  long-arm:
    name: The Long Arm
    brief: Two tanks beyond the pond. The nearest of you may not be the one for the job.
  middle-ground:
    name: Middle Ground
    brief: One soldier, and a tank in each field. Try not to walk twice.
  step-back:
    name: A Step Back
    brief: The wood hides a tank on either side. Which way round is quickest?
  keyhole:
    name: The Keyhole
    brief: Two hits will fell this base. Its gate is a long way round.
  standing-stones:
    name: Standing Stones
    brief: Three tanks lurk round the ring. Chasing them would take all day.
  three-doors:
    name: Three Doors
    brief: A tank in every stall. Must you really knock at each door?
  gates-in-a-row:
    name: Gates in a Row
    brief: Two tanks are two fields away, and someone is hiding behind you.
  after-you:
    name: After You
    brief: Your tank has the range, and your soldier has the best view. Pity.
  bad-mooring:
    name: Bad Mooring
    brief: The canal runs straight to the red base. Who left that boat there?
  change-places:
    name: Change Places
    brief: The end of the pier is a fine place for a gun. The soldier thinks so too.
  parting-shot:
    name: Parting Shot
    brief: Your soldier is in the way again. Is there a hurry to move?
  over-the-top:
    name: Over the Top
    brief: Four of them have dug in behind the ridge, all facing your way.
  clearings:
    name: Clearings
    brief: No jet lands on trees or water. Find a way to the base, glade by glade.
  island-hopping:
    name: Island Hopping
    brief: Four lookouts on four islands, and one jet to see to them all.
  seat-taken:
    name: Seat Taken
    brief: The strait is too wide for one flight, and the only island is taken.
  ferry:
    name: The Ferry
    brief: The bridge is far off. A unit close to a boat can board it, and move off later.
  pontoon:
    name: The Pontoon
    brief: The river is narrow, and the boat is elsewhere. How little can you sail?
  right-passenger:
    name: The Right Passenger
    brief: Nobody can land at the sea fort. A soldier is ready at the boat.
  two-seats:
    name: Two Seats
    brief: A guardhouse on each bank, and only one boat.
  doorkeepers:
    name: Doorkeepers
    brief: The front gate is straight ahead, and there is a queue.
  easy-prize:
    name: The Easy Prize
    brief: Nobody guards the base. Its army has wandered off into the meadows.
  three-lanes:
    name: Three Lanes
    brief: You must look down every lane in the village. Which one first?
  sitting-ducks:
    name: Sitting Ducks
    brief: Only four of them hold the mountain road, and one is in your sights already.
  harbour-raid:
    name: Harbour Raid
    brief: Five guards watch the harbour. Choose with care where you come ashore.
  eyrie:
    name: The Eyrie
    brief: No shot can reach this base. Its army is hidden all over the mountain.
  delta:
    name: The Delta
    brief: Six of them, on four banks. The boat need not leave with you aboard.
  citadel:
    name: The Citadel
    brief: One crack in the walls, one rock in the sea, and work for everyone.
