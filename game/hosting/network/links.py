"""Links to a table: the address of its server, and a token for each seat."""

import ipaddress
import re
import secrets
from typing import Annotated
from unicodedata import category, normalize
from urllib.parse import urlsplit

import ifaddr
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.errors import BadInput

THIS_MACHINE, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
_LOOPBACK_FOR = {EVERY_ADDRESS: THIS_MACHINE, "::": "::1"}  # by the host that stands for every address
USUAL_PORT = 8642
TOKEN = r"\A[0-9a-f]{40}\Z"
_LINK = re.compile(r"wss?://[^\s/@?#]+/[0-9a-z]+", re.ASCII | re.IGNORECASE)
_BROKEN_TOKEN = re.compile(r"(?<=/)([0-9a-f]*) *\r?\n[> ]*([0-9a-f]+)")
_MOST_PASTED = 10_000  # letters that are searched for a link


class Address(Struct, frozen=True):
    """Where a server listens, and the files of its certificate if it uses TLS."""

    host: str = THIS_MACHINE
    port: Annotated[int, Meta(ge=0, le=65535)] = USUAL_PORT
    cert: str | None = None
    key: str | None = None

    def base(self) -> str:
        """Return what every link begins with."""
        host = lan_address(ipv6=self.host == "::") if self.host in _LOOPBACK_FOR else self.host
        return f"{'wss' if self.cert else 'ws'}://{f'[{host}]' if ':' in host else host}:{self.port}/"

    def from_here(self) -> "Address":
        """Return the address by which the server's own machine reaches it."""
        return replace(self, host=_LOOPBACK_FOR.get(self.host, self.host))


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def lan_address(ipv6: bool = False) -> str:
    """Return the address by which other machines nearby know this one, or loopback if it has none."""
    own = (ip.ip for one in ifaddr.get_adapters() for ip in one.ips if ip.is_IPv6 == ipv6)
    found = (ipaddress.ip_address(ip if isinstance(ip, str) else ip[0]) for ip in own)
    loopback = "::1" if ipv6 else THIS_MACHINE
    return next((str(one) for one in found if not (one.is_loopback or one.is_link_local)), loopback)


def new_token() -> str:
    return secrets.token_hex(20)


def link_in(text: str) -> str:
    """Return the link in what someone has pasted. Raises BadInput, which never quotes it."""
    text = "".join(letter for letter in normalize("NFKC", text[:_MOST_PASTED]) if category(letter) != "Cf")
    links: set[str] = {
        link.lower() for link in _LINK.findall(_BROKEN_TOKEN.sub(_mended, text)) if _is_well_formed(link)
    }
    if len(links) > 1:
        raise BadInput(f"That holds {len(links)} links. Give only the one for your own seat.")
    if not links:
        raise BadInput("That is not a link to a table. A link looks like ws://192.168.1.5:8642/3f9c…")
    return str(links.pop())


def _mended(broken: re.Match[str]) -> str:
    """Return a token that mail has wrapped onto a second line, joined up if that makes it whole."""
    whole = f"{broken[1]}{broken[2]}"
    return whole if re.fullmatch(TOKEN, whole) else broken[0]


def _is_well_formed(link: str) -> bool:
    try:
        return urlsplit(link).port != 0
    except ValueError:  # the port or the address is malformed
        return False


def with_token(link: str, token: str) -> str:
    """Return the link to another seat on the same server."""
    return f"{link.rpartition('/')[0]}/{token}"


def server_of(link: str) -> str:
    """Return a link's host and port, which are safe to show."""
    return urlsplit(link).netloc
