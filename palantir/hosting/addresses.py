"""Where other devices can reach this server."""

import re
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr

from palantir.hosting.problem import HostingError

# Containers, virtual machines and VPNs have private addresses too, which a phone cannot reach.
VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|.*virtual", re.I)
HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*|[0-9a-f:]+")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    found = [
        (bool(VIRTUAL.match(adapter.nice_name)), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(
        (virtual, not address.is_private, not str(address).startswith("192.168."), str(address))
        for virtual, address in found
        if not address.is_loopback and not address.is_link_local
    )
    return [address for *_, address in ranked]


def public_origin(url: str) -> str:
    """The address as a browser writes it in an Origin header."""
    refusal = HostingError(
        "--public-url must be a web address with no path, such as https://play.example.org."
    )
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise refusal from None
    extras = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
    if parts.scheme not in ("http", "https") or not HOST.fullmatch(host) or extras:
        raise refusal
    usual_port = port in (None, 443 if parts.scheme == "https" else 80)
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}" + ("" if usual_port else f":{port}")
