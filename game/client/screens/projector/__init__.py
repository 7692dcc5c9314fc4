"""The projector: a second window, which shows the room what one side knows or what all do."""
