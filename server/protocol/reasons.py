"""Why the server refuses a message or fails a request. The engine has the rules' own reasons."""

from ..engine.errors import Reason


class Reasons(Reason):
    # A message or a body that cannot be read.
    BAD_FIELD = "malformed", "The {what} is malformed: {detail}."
    TOO_DEEP = "malformed", "Values are nested more than {most:d} deep."
    BAD_FRAME = "malformed", "A frame must hold one MessagePack map with string keys."
    TEXT_FRAME = "malformed", "Send binary frames of MessagePack, not text."
    SECOND_HELLO = "malformed", "You have said hello already."
    NOT_HTTP = "malformed", "That is not an HTTP/1.1 request that this server can read."
    NOT_JSON = "malformed", "The body is not JSON: {detail}."
    BAD_QUERY = "malformed", "`{name}` must be a whole number, {least:d} or more."
    BAD_MAP_KIND = "malformed", "`kind` must be one of: {allowed}."

    # A name that holds one of the operator's blocked words.
    NAME_BLOCKED = "malformed", "That name holds a word that this site does not allow."
    MAP_NAME_BLOCKED = "bad_map", "{path}: this holds a word that this site does not allow."

    # An action.
    NOT_SEATED = "not_seated", "You are watching this match, not playing it."
    STALE = "stale", "That answers seq {answered:d}, and the room is at {current:d}."
    LOG_FULL = "illegal", "This round's log is full: only play can add to it now."
    NO_PRESS = "no_press", "The server saw no press for that unit and action."
    BAD_TIMING = (
        "bad_timing",
        "The hold was given as {claimed_ms:.6g} ms, and the server timed {measured_ms:.0f}.",
    )

    # Finding, making and joining.
    UNKNOWN_GAME = "bad_options", "`game` must be one of: {allowed}."
    NOT_A_MODE_TO_ASK_FOR = "bad_options", "Only the queue and parties make `paired` rooms."
    NO_SUCH_ROOM = (
        "no_such_room",
        "There is no such room. A room is gone {days:d} days after its last action.",
    )
    WRONG_INVITE = "wrong_invite", "That invite is not for this room."
    SEAT_TAKEN = "seat_taken", "Somebody has taken the seat already. You can still watch."
    INVITE_WITHDRAWN = "seat_taken", "The host abandoned this match before anyone had joined."
    HOST_TOKEN = "seat_taken", "That token holds the room's first seat. A guest needs its own."
    NO_SUCH_MAP = "no_such_map", "The maps are: {allowed}."
    NO_SUCH_DAY = (
        "no_such_map",
        "There is no sheet for that date. One is served from 10:00 UTC on the day before it, for "
        "{days:d} days.",
    )
    NO_SHARED_MAP = (
        "no_such_map",
        "No map is shared under that id. One is kept for {days:d} days after it was last shared "
        "or played.",
    )
    MAP_NOT_SERVED = "bad_options", "options.map: {detail}"
    NO_SOLUTION = "no_such_map", "Only a mission or a daily sheet has a solution."
    SOLUTION_SECRET = (
        "no_such_map",
        "That sheet's solution is secret until its date has ended everywhere, at {opens_at:d}.",
    )
    GAME_HAS_NO_MAP = "no_such_map", "A {game} room has no map."
    NO_SUCH_RUN = "no_such_run", "That run is not on the leaderboard."
    NO_SUCH_ROUTE = "not_found", "There is no such route."
    WRONG_METHOD = "wrong_method", "That route does not take this method."
    FOREIGN_ORIGIN = (
        "foreign_origin",
        "Pages of that origin may not use this server. If it is the site's own, its proxy must "
        "pass on the Host header, or --public-url must name it.",
    )

    # Turn notices.
    TOKEN_HOLDS_NO_SEAT = "wrong_token", "That token holds no seat in this room."
    BAD_PUSH_ENDPOINT = (
        "bad_subscription",
        "The subscription's `endpoint` must be an http or https URL in plain ASCII, with no user "
        "name or fragment.",
    )
    PUSH_ENDPOINT_TOO_LONG = (
        "bad_subscription",
        "The subscription's `endpoint` has at most {most:d} characters.",
    )
    PUSH_ORIGIN_NOT_LISTED = (
        "bad_subscription",
        "The subscription's `endpoint` is at {origin}, which is not in this site's --push-origins.",
    )
    BAD_PUSH_KEY = (
        "bad_subscription",
        "The subscription's `keys.p256dh` must be an uncompressed P-256 point, in base64url.",
    )
    BAD_PUSH_AUTH = (
        "bad_subscription",
        "The subscription's `keys.auth` must be 16 bytes, in base64url.",
    )

    # Parties.
    NO_SUCH_PARTY = "no_such_party", "No party has that code. A party lasts {hours:d} hours."
    PARTY_FULL = "party_closed", "That party is full: it takes {most:d} entrants."
    PARTY_TIME_UP = "party_closed", "That party's time is up, so nobody can join it."
    NOT_AN_ENTRANT = "not_entrant", "That token has not joined this party."
    ENTRANT_REMOVED = "not_entrant", "The host has removed you from this party."
    NOT_THE_HOST = "not_host", "That token is not the host's."
    NO_SUCH_ENTRANT = "no_such_entrant", "This party has no entrant with that id."

    # Limits.
    TOO_MANY_MESSAGES = "rate_limited", "Too many messages at once. Wait a moment."
    TOO_MANY_REQUESTS = "rate_limited", "Too many requests from your address. Slow down."
    TOO_MANY_NEW_ROOMS = "rate_limited", "Too many new rooms from your address. Wait a bit."
    TOO_MUCH_STORED = "rate_limited", "Your address is storing too much too fast. Wait a bit."
    TOO_MUCH_MAP_WORK = "rate_limited", "Too much work on large maps for your address. Wait a bit."
    TOO_MANY_MATCHES = "rate_limited", "Too many party matches from your address. Wait a bit."
    TOO_MANY_WRONG_CODES = "rate_limited", "Too many wrong codes from your address. Wait a minute."
    HEADERS_TOO_LARGE = "headers_too_large", "A request's URL and headers are at most {kib:d} KiB."
    REQUEST_TOO_SLOW = "too_slow", "The request did not arrive in time."
    BODY_TOO_LARGE = "too_large", "A body is at most {kib:d} KiB."
    BODY_TOO_SLOW = "too_slow", "The body did not arrive in time."
    SERVER_FULL = "full", "This server holds as many rooms as it may ({most:,}). Try again later."
    QUEUE_FULL = "full", "The queue holds as many tokens as it may. Try again later."
    MEMORY_FULL = "full", "This server has memory only for the games under way. Try again later."
    MAPS_FULL = "full", "This server holds as many shared maps as it may. Try again later."

    # The server's own state.
    STORE_AWAY = (
        "unavailable",
        "The server's store, Redis, cannot be reached. Try again in a moment.",
    )
    STORE_FULL = "unavailable", "The server's store, Redis, is full. Try again in a moment."
    STORE_UNFIT = (
        "unavailable",
        "The server's store, Redis, is not set up to keep games safe. The server's log says why.",
    )
    BUSY = "unavailable", "The server holds too many unfinished requests. Try again in a moment."
    STOPPING = "unavailable", "The server is restarting. Try again in a moment."
    NEWER_FORMAT = (
        "newer_format",
        "{what} is stored in format {found:d}, and this version of Punball reads up to "
        "format {known:d}. Upgrade the server.",
    )
    SHEET_NOT_MADE = "unavailable", "That day's sheet could not be made. Try again in a moment."
    PICTURE_NOT_DRAWN = "unavailable", "That picture cannot be drawn now. Try again in a moment."
    NO_CLIENT = "no_client", "The page is not built. Run scripts/run to build it."
