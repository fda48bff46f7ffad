"""The table in the browser: lobbies, live games, their store, and HTTP and WebSocket."""
