"""The HTTP routes, a module for each resource.

Each module has a class that is given what its handlers need. `operations.py` says how to write one.
A public handler's name is its `operationId`, which generated clients rely on.
"""
