"""The maps that rooms can ask for by id. Reading and checking a map is the engine's job."""
