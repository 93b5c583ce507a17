"""What the server refuses is put in a player's words."""

import json

from tests.support.maps import DUEL


async def test_a_move_that_was_overtaken_says_so_without_the_protocols_terms(flaky, api):
    relay, person = flaky
    room, other_tab = await api.sit(game="paperballs")
    await person.enter(room, room.token)
    await person.headline("Blue’s turn")
    relay.flowing.clear()
    await person.activate(person.page.get_by_role("button", name="column 1, row 1:"))
    await other_tab.play({"do": "place", "at": [2, 2]})
    relay.flowing.set()
    await person.sees("The game had moved on")


async def test_a_maps_fault_is_explained_with_its_place(phone):
    await phone.visit("new/punball")
    content = json.dumps({**DUEL, "size": ["30", 30]}).encode()
    file = {"name": "own.json", "mimeType": "application/json", "buffer": content}
    await phone.page.get_by_label("Load a map file").set_input_files(file)
    await phone.sees("size[0]: this must be a number, with no quotes round it.")
    phone.ignore_errors("400")
