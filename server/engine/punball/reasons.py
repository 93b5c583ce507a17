"""Why Punball refuses an action, a room's options or a map."""

from ..errors import Reason


class Reasons(Reason):
    SHORT_PULL = "short_pull", "Pull at least {least:g} pixels."

    NO_SUCH_UNIT = "illegal", "There is no such unit on the sheet."
    ENEMY_UNIT = "illegal", "That unit belongs to the other side."
    BOAT_CANNOT_FIRE = "illegal", "A boat cannot fire."
    PASSENGER_CANNOT_FIRE = "illegal", "A passenger cannot fire."
    MUST_LAND = "illegal", "Pick a point on the streak first."
    NO_STREAK = "illegal", "There is no streak to land on: move a unit first."
    OFF_THE_GREEN = "illegal", "The unit cannot stop there: pick a point on the green."
    CANNOT_BOARD = "illegal", "Only a soldier or a tank can board a boat."
    ALREADY_ABOARD = "illegal", "A passenger cannot change boats."
    NOT_YOUR_BOAT = "illegal", "That is not one of your boats."
    BOAT_TOO_FAR = "illegal", "The boat is more than {reach:g} squares away."
    BOAT_BLOCKED = "illegal", "Cover or a base is in the way of the boat."
    BOAT_FULL = "illegal", "The boat is full: it carries {seats:d}."
    ROUND_OVER = "illegal", "The round is over: bank the run, continue or retire."
    ROUND_NOT_WON = "illegal", "A run is banked, continued or retired after a won round."
    UNRANKED_RUN = "illegal", "This run is practice, so there is nothing to bank."

    BAD_TIMING_OPTION = "bad_options", "options.timing must be one of {allowed}."
    BAD_ROUND_OPTION = "bad_options", "options.round must be a whole number from 1 to {most:d}."
    ROUND_NEEDS_BOT = "bad_options", "options.round can only be chosen against the bot."
    BAD_MAP_OPTION = (
        "bad_options",
        "options.map must be a whole map, or a map's id such as {allowed}.",
    )
    BAD_COUNTED_OPTION = "bad_options", "options.counted must be true or false."
    SOLO_NEEDS_STILL = "bad_options", "The mode solo needs a still map."
    STILL_NEEDS_SOLO = "bad_options", "A still map is played in the mode solo."


class MapFaults(Reason):
    """Each message starts with the fault's place in the file, if it has one."""

    def __init__(self, template: str) -> None:
        super().__init__("bad_map", template)

    FILE_EMPTY = "The file is empty."
    FILE_TOO_LARGE = "A map file is at most {kib:d} KiB."
    FILE_TOO_DEEP = "The file nests its brackets far deeper than a map does."
    NOT_TEXT = "line {line:d}: this is not Unicode text. Save the file as UTF-8."
    NOT_AN_OBJECT = 'A map is one JSON object, which starts {{"format": 1, ...'

    JSON_SYNTAX = "line {line:d}, column {column:d}: this is not JSON ({detail})."
    JSON_UNCLOSED = (
        "line {line:d}, column {column:d}: the file ends before its brackets are closed."
    )
    JSON_COMMA = "line {line:d}, column {column:d}: a stray comma."
    JSON_COMMENT = "line {line:d}, column {column:d}: JSON has no comments."
    JSON_QUOTES = 'line {line:d}, column {column:d}: JSON needs straight double quotes (").'

    FIELD_MISSING = "{path}: this field is missing."
    FIELD_REPEATED = "{path}: this field is given twice."
    BROKEN_UNICODE = "{path}: this text holds broken Unicode."
    EXPECTED_NUMBER = "{path}: expected a number, got {detail}."
    EXPECTED_INTEGER = "{path}: expected a whole number, got {detail}."
    EXPECTED_TEXT = "{path}: expected text, got {detail}."
    EXPECTED_BOOLEAN = "{path}: expected true or false, got {detail}."
    EXPECTED_LIST = "{path}: expected a list, got {detail}."
    EXPECTED_OBJECT = "{path}: expected an object, got {detail}."
    EXPECTED_LENGTH = "{path}: expected a list of length {length:d}."
    UNKNOWN_KIND = "{path}: {value} is not one of {allowed}."
    UNKNOWN_SIDE = "{path}: {value} is not 0 or 1."
    NUMBER_RANGE = "{path}: numbers must be finite and within ±{most:d}."

    MAP_FORMAT = "{path}: this version of Punball reads only maps of format 1 to {format:d}."
    MAP_NAME_LENGTH = "{path}: a map's name has 1 to {most:d} characters."
    MAP_NAME_CHARACTER = "{path}: {character} is a control character."
    SHEET_SIZE = "{path}: a sheet is 1 to {most:d} squares each way."
    COUNT_RANGE = "{path}: this is a whole number from 1 to {most:d}."
    BASE_OFF_SHEET = "{path}: the base is off the sheet."
    BASES_OVERLAP = "{path}: the base overlaps the other one."

    TOO_MANY_SHAPES = "{path}: {count:d} shapes, where a map has at most {most:d}."
    TOO_MANY_VERTICES = "{path}: {count:d} vertices, where a map has at most {most:d}."
    CIRCLE_OR_POLYGON = "{path}: a shape has either a circle or a polygon."
    CIRCLE_RADIUS = "{path}: the radius must be more than 0."
    POLYGON_CORNERS = "{path}: a polygon needs at least 3 different corners."
    POLYGON_CROSSES = (
        "{path}: not a simple polygon, since its outline crosses or touches itself at "
        "[{x:g}, {y:g}]."
    )

    ARMY_SIZE = "{path}: side {side:d} has {count:d}, where a side has 1 to {most:d}."
    ONLY_BOATS = "{path}: side {side:d} needs a soldier, tank or jet: boats cannot fire."
    UNIT_ID = "{path}: an id is 1 to 16 letters, digits, _ or -, and starts with a letter or digit."
    UNIT_ID_TAKEN = "{path}: {unit} is taken by {other}."
    UNIT_OFF_SHEET = "{path}: the {kind} {unit} is not wholly on the sheet."
    UNIT_OVERLAPS = "{path}: the {kind} {unit} overlaps the {obstacle} at {other}."
    UNITS_OVERLAP = "{path}: the {kind} {unit} overlaps {obstacle} at {other}."
    UNIT_IN_WATER = "{path}: the {kind} {unit} is in water, with no bridge under it."
    BOAT_ON_LAND = "{path}: the {kind} {unit} is not on water."
