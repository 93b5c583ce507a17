"""Running everything on one machine with no set-up: programs, a private Redis, a supervisor."""
