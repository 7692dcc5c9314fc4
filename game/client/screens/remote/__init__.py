"""A seat at a table on a network: who is there, chat, pings, and a player's screen."""
