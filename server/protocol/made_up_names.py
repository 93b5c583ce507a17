"""The words of a made-up name, which is one from each list with a space between.

They are few and fixed so that a page can recognise a name, and show it in its own language.
"""

NAME_ADJECTIVES = (
    "Amber", "Bold", "Brave", "Breezy", "Bright", "Calm", "Cheery", "Clever",
    "Cosmic", "Curious", "Dapper", "Daring", "Eager", "Gentle", "Golden", "Happy",
    "Inky", "Jolly", "Keen", "Lively", "Lucky", "Merry", "Mighty", "Nimble",
    "Noble", "Plucky", "Quiet", "Silver", "Steady", "Sunny", "Swift", "Witty",
)  # fmt: skip
NAME_ANIMALS = (
    "Badger", "Beetle", "Bison", "Crane", "Dolphin", "Falcon", "Finch", "Fox",
    "Gecko", "Hare", "Hedgehog", "Heron", "Ibis", "Koala", "Lark", "Llama",
    "Lynx", "Magpie", "Marmot", "Moose", "Newt", "Otter", "Owl", "Panda",
    "Pelican", "Penguin", "Puffin", "Raven", "Robin", "Squirrel", "Tiger", "Wombat",
)  # fmt: skip
