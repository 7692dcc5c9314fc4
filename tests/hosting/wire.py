"""A connection that turns every message into JSON and back, as a network would."""

from msgspec.json import encode

from game.engine.codec import decode
from game.engine.mechanics import mechanics_of
from game.files.base.setup_data import SetupData
from game.hosting.connection import HostConnection
from game.hosting.messages import Reply, Request


class Wire:
    is_waiting = False

    def __init__(self, host, sides):
        self._connection, self._mechanics = HostConnection(host, sides), mechanics_of(host.battle.setup)
        self.heard = []  # the bytes of all that the seat has been sent

    def _to_seat(self, message, kind):
        self.heard.append(encode(message))
        return decode(self._mechanics, self.heard[-1], kind)

    def greeting(self):
        return self._to_seat(self._connection.greeting(), SetupData)

    def send(self, request):
        self._connection.send(decode(self._mechanics, encode(request), Request))

    def receive(self):
        return [
            self._to_seat(reply, Reply[self._mechanics.unit_type]) for reply in self._connection.receive()
        ]
