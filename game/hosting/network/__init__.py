"""Tables that are played over a network: their server, and the client's end. See `docs/network.md`."""
