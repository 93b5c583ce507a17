"""The HTTP routes, a module for each resource.

Each module has a class that is given what its handlers need, and lists them in `routes()`.
"""
