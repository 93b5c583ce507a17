# By id, in the order of the book. A brief poses the problem, and does not solve it.
# At 320 px there is room for 20 letters of a name, 80 of a brief and 60 of a chapter's `about`.
chapters:
  range:
    title: Finding the Range
    about: How far a shot goes, and where to stand.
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
