"""Punball: two paper games, played live. Only `punball.client` is for other programs to import."""
