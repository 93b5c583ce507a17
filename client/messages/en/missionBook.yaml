# By id, in the order of the book. A brief poses the problem, and does not solve it.
# At 320 px there is room for 80 letters of a brief and 60 of a chapter's `about`.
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
briefs:
  first-shot: A red tank waits across the brook. Do you need the bridge?
  long-arm: Two tanks beyond the pond. The nearest of you may not be the one for the job.
  middle-ground: One soldier, and a tank in each field. Try not to walk twice.
  step-back: The wood hides a tank on either side. Which way round is quickest?
  keyhole: Two hits will fell this base. Its gate is a long way round.
  standing-stones: Three tanks lurk round the ring. Chasing them would take all day.
  three-doors: A tank in every stall. Must you really knock at each door?
  gates-in-a-row: Two tanks are two fields away, and someone is hiding behind you.
  after-you: Your tank has the range, and your soldier has the best view. Pity.
  bad-mooring: The canal runs straight to the red base. Who left that boat there?
  change-places: The end of the pier is a fine place for a gun. The soldier thinks so too.
  parting-shot: Your soldier is in the way again. Is there a hurry to move?
  over-the-top: Four of them have dug in behind the ridge, all facing your way.
  clearings: No jet lands on trees or water. Find a way to the base, glade by glade.
  island-hopping: Four lookouts on four islands, and one jet to see to them all.
  seat-taken: The strait is too wide for one flight, and the only island is taken.
  ferry: The bridge is far off. A unit close to a boat can board it, and move off later.
  pontoon: The river is narrow, and the boat is elsewhere. How little can you sail?
  right-passenger: Nobody can land at the sea fort. A soldier is ready at the boat.
  two-seats: A guardhouse on each bank, and only one boat.
  doorkeepers: The front gate is straight ahead, and there is a queue.
  easy-prize: Nobody guards the base. Its army has wandered off into the meadows.
  three-lanes: You must look down every lane in the village. Which one first?
  sitting-ducks: Only four of them hold the mountain road, and one is in your sights already.
  harbour-raid: Five guards watch the harbour. Choose with care where you come ashore.
  eyrie: No shot can reach this base. Its army is hidden all over the mountain.
  delta: Six of them, on four banks. The boat need not leave with you aboard.
  citadel: One crack in the walls, one rock in the sea, and work for everyone.
