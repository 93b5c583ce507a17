"""What a route's path may name. One that names nothing gets its own 404, so none is checked."""

from typing import Annotated

from msgspec import Meta

from ...protocol.parties import PARTY_CODE_ALPHABET, PARTY_CODE_LENGTH

_CODE = f"^[{PARTY_CODE_ALPHABET}{PARTY_CODE_ALPHABET.lower()}]{{{PARTY_CODE_LENGTH}}}$"

RoomId = Annotated[str, Meta(description="A room's id.")]
RunId = Annotated[str, Meta(description="The `run` of a ranked room's state.")]
PartyCode = Annotated[str, Meta(description="A party's code, in either case.", pattern=_CODE)]
MapId = Annotated[
    str,
    Meta(description="A listed map's id, `daily-DATE` or `shared-CODE`.", examples=["mill-race"]),
]
MapCode = Annotated[str, Meta(description="A shared map's id, without `shared-`.")]
SheetDate = Annotated[
    str, Meta(description="A daily sheet's date.", extra_json_schema={"format": "date"})
]
