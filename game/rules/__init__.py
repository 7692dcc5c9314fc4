"""The bundled rule sets, one package each. `game.plugin.registry` finds them by name."""
