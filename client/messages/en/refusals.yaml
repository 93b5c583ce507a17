# Why the server refused something. The keys under `byCode`, `byReason` and `byMapFault` are the
# server's own names, and the placeholders are its `params`: see docs/protocol.md.

unreachable: The server cannot be reached. Check your connection and try again.
unknown: That did not work. Reload the page and try again.

# For a reason that has no words of its own.
byCode:
  bad_map: That file is not a map that can be played on.
  bad_options: A game cannot be started with those choices. Reload the page and choose again.
  bad_subscription: This browser’s notices cannot be used here.
  bad_timing: The connection stumbled during the wind-up, so that did not count. Try again.
  foreign_origin: This page is not at the game’s own address, so the server will not answer it. If you run this site, have its proxy pass on the Host header, or set --public-url.
  full: The server has no room for another game. Try again later.
  headers_too_large: This browser sends too many cookies to this address. Clear them and try again.
  illegal: The rules do not allow that.
  malformed: The server did not understand that. Reload the page and try again.
  newer_format: The server is being updated. Try again in a moment.
  no_client: The server is not ready yet. Try again later.
  no_press: The connection dropped during the wind-up, so that did not count. Try again.
  no_such_entrant: That player is not in this party.
  no_such_map: There is no such map.
  no_such_party: No party has that code. Check it and try again.
  no_such_room: This game is gone.
  no_such_run: That run is not on the leaderboard.
  not_entrant: You have not joined this party.
  not_found: The server does not know this page’s request. Reload the page and try again.
  not_host: Only the host can do that.
  not_seated: You are watching this match, not playing it.
  not_your_turn: It is the other side’s turn.
  party_closed: That party is over, or nearly, so nobody can join it.
  rate_limited: That was a lot at once. Wait a moment, then try again.
  seat_taken: Somebody has taken the seat already. You can still watch.
  short_pull: Pull further before you let go.
  stale: The game had moved on, so that did not count.
  # A map is the only large thing that the page sends.
  too_large: That file is far too big to be a map. A map is a small text file that ends in .json.
  too_slow: The connection is too slow just now. Try again.
  unavailable: The server is having trouble. Try again in a moment.
  wrong_invite: That invite is not for this room. Ask your friend to send the link again.
  wrong_method: The server is being updated. Try again in a moment.
  wrong_token: This device holds no seat in that game.

byReason:
  abandon_needs_friend: Only a game with an invited friend can be put away.
  abandon_on_own_turn: It is your turn, so this game has not stalled.
  abandon_too_soon: Give them a little longer. You can put it away in {minutes, plural, one {# minute} other {# minutes}}.
  abandon_with_clock: This game has a clock, so it ends by itself if they have gone.
  entrant_removed: The host has removed you from this party.
  host_token: You started this game, so the other seat is for your friend.
  invite_withdrawn: Your friend has put this game away. Ask for a new invitation.
  log_full: This round has had too many changes for that. You can still play on.
  match_not_over: A rematch can be asked for once the match is over.
  match_over: The match is over.
  name_blocked: That name holds a word that is not allowed here. Choose another.
  name_character: That name holds a character that cannot be shown. Type it afresh.
  name_too_long: A name has at most {most, plural, one {# character} other {# characters}}.
  names_are_fixed: Names cannot be changed in this game.
  naming_other_side: You can only name your own side.
  naming_out_of_turn: While the clock runs, change your name on your own turn.
  no_rematch_in_party: A party’s match has no rematch.
  no_rematch_unjoined: Nobody joined this game, so it has no rematch.
  no_such_room: This game is gone. A game is kept for {days, plural, one {# day} other {# days}} after its last move, or for a few hours if nobody has moved.
  not_started: The match starts when your friend has joined.
  party_full: That party is full.
  resigning_other_side: You can only resign for your own side.
  too_many_new_rooms: A lot of games have just been started from your network. Wait a moment, then try again.
  too_many_wrong_codes: Too many wrong codes have come from your network. Wait a minute, then try again.

  # Punball
  already_aboard: A passenger cannot change boats.
  boat_blocked: Cover or a base is in the way of the boat.
  boat_cannot_fire: A boat cannot fire.
  boat_full: "The boat is full: it carries {seats, plural, one {# passenger} other {# passengers}}."
  boat_too_far: The boat is more than {reach, plural, one {# square} other {# squares}} away.
  cannot_board: Only a soldier or a tank can board a boat.
  enemy_unit: That unit belongs to the other side.
  must_land: Pick a point on the streak first.
  no_streak: "There is no streak to land on: move a unit first."
  no_such_unit: That unit is not on the sheet.
  not_your_boat: That is not one of your boats.
  off_the_green: "The unit cannot stop there: pick a point on the green."
  passenger_cannot_fire: A passenger cannot fire.
  round_not_won: Win the round first.
  round_over: The round is over.
  unranked_run: This run is practice, so there is nothing to bank.

  # Maps
  map_not_served: That sheet is no longer on this server.
  maps_full: This server has no room for another shared map just now. Save yours as a file, or try again later.
  no_shared_map: This map is gone, or the link is not whole. A shared map is kept for {days, plural, one {# day} other {# days}} after it was last shared or played.
  no_solution: This map has no solution to show.
  no_such_day: There is no sheet for that day. Each sheet appears on its own day, and stays for about a month.
  sheet_not_made: That day’s sheet could not be drawn. Try again in a moment.
  solo_needs_still: This map is for two sides, so it cannot be played alone.
  solution_secret: The solution stays secret until the day has ended everywhere in the world.
  still_needs_solo: This map is a puzzle for one, so it can only be played alone.

  # Paperballs
  must_place: Place all your balls before you slide one.
  must_slide: "All your balls are down: slide one of them."
  not_a_neighbour: A ball slides along one line of the grid, to the next point.
  not_your_ball: You have no ball on that point.
  off_the_board: That point is off the board.
  point_taken: There is a ball on that point already.

# For somebody who has written a map file. {path} and {other} are places in it, such as
# units[3].at, and {unit} is an id from it. Leave the file's own words (circle, polygon) as they are.
byMapFault:
  file_empty: The file is empty.
  file_too_deep: The file nests its brackets far deeper than a map does.
  file_too_large: That file is too big to be a map. A map is a text file of at most {kib, number} KB that ends in .json.
  not_an_object: That file is not a map. A map is one JSON object, in curly brackets.
  not_text: That file is not a map, or is not saved as UTF-8. Line {line, number} cannot be read as text.

  json_comma: "line {line, number}, column {column, number}: a stray comma."
  json_comment: "line {line, number}, column {column, number}: JSON has no comments."
  json_quotes: 'line {line, number}, column {column, number}: JSON needs straight double quotes (").'
  json_syntax: "line {line, number}, column {column, number}: this is not JSON, which a map is written in."
  json_unclosed: "line {line, number}, column {column, number}: the file ends before its brackets are closed."

  broken_unicode: "{path}: this text holds broken Unicode."
  count_range: "{path}: this must be from 1 to {most, number}."
  expected_boolean: "{path}: this must be true or false, with no quotes round it."
  expected_integer: "{path}: this must be a whole number, with no quotes round it."
  expected_length: "{path}: this must be a list of {length, plural, one {# item} other {# items}}."
  expected_list: "{path}: this must be a list, in square brackets."
  expected_number: "{path}: this must be a number, with no quotes round it."
  expected_object: "{path}: this must be an object, in curly brackets."
  expected_text: "{path}: this must be text, in double quotes."
  field_missing: "{path}: this field is missing."
  field_repeated: "{path}: this field is given twice."
  number_range: "{path}: numbers must be within ±{most, number}."
  unknown_kind: "{path}: {value} is not one of {allowed}."
  unknown_side: "{path}: {value} is not 0 or 1."

  base_off_sheet: "{path}: the base is off the sheet."
  bases_overlap: "{path}: the base overlaps the other one."
  map_format: "{path}: this version of Punball reads only maps of format 1 to {format, number}."
  map_name_blocked: The map’s name holds a word that is not allowed here. Choose another.
  map_name_character: "{path}: {character} is a control character."
  map_name_length: "{path}: a map’s name has 1 to {most, plural, one {# character} other {# characters}}."
  sheet_size: "{path}: a sheet is 1 to {most, plural, one {# square} other {# squares}} each way."

  circle_or_polygon: "{path}: a shape has either a circle or a polygon."
  circle_radius: "{path}: the radius must be more than 0."
  polygon_corners: "{path}: a polygon needs at least 3 different corners."
  polygon_crosses: "{path}: the outline crosses or touches itself at [{x}, {y}]."
  too_many_shapes: "{path}: {count, plural, one {# shape} other {# shapes}}, where a map has at most {most, number}."
  too_many_vertices: "{path}: {count, plural, one {# corner} other {# corners}}, where a map has at most {most, number}."

  army_size: "{path}: side {side, number} has {count, plural, =0 {no units} one {# unit} other {# units}}, where a side has 1 to {most, number}."
  boat_on_land: "{path}: the boat {unit} is not on water."
  only_boats: "{path}: side {side, number} needs a soldier, tank or jet: boats cannot fire."
  unit_id: "{path}: an id is 1 to 16 letters, digits, _ or -, and starts with a letter or digit."
  unit_id_taken: "{path}: {unit} is taken by {other}."
  unit_in_water: "{path}: {unit} is in water, with no bridge under it."
  unit_off_sheet: "{path}: {unit} is not wholly on the sheet."
  unit_overlaps: >-
    {path}: {unit} overlaps {obstacle, select, tree {the tree} rock {the rock} ridge {the ridge}
    ruin {the ruin} base {the base} other {the cover}} at {other}.
  units_overlap: "{path}: {unit} overlaps {obstacle} at {other}."
