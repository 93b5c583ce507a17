"""The Paperballs opponent."""
