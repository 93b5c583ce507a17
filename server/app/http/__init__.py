"""An HTTP connection: what it may hold, how long it may take, and how fast it is served."""
