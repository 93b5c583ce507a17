"""What a map's id says about the map."""

CUSTOM_MAP = "custom"
"""What `Options.map` holds for a map that was sent whole."""
SHARED_PREFIX = "shared-"
DAILY_PREFIX = "daily-"


def is_users_map(map_id: str) -> bool:
    return map_id == CUSTOM_MAP or map_id.startswith(SHARED_PREFIX)
