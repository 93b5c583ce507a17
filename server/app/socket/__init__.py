"""A room's WebSocket, from the bytes on the connection to calls on the room's actor."""
