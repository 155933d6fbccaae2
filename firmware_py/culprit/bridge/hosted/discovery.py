"""A hosting table announces itself by multicast DNS, and a joining one looks for it."""

from typing import NamedTuple

import ifaddr
from zeroconf import (
    InterfaceChoice,
    IPVersion,
    ServiceBrowser,
    ServiceInfo,
    ServiceStateChange,
    Zeroconf,
)

from culprit.settings.model import EVERY_NETWORK

_TYPE = "_culprit._tcp.local."
_MOST_HOSTS = 20


class Found(NamedTuple):
    name: str
    address: str
    port: int
    tls_port: int = 0  # a host of release 2 has none


def addresses(network: str) -> list[str]:
    """They change when Wi-Fi comes up, or the router hands out another."""
    if network != EVERY_NETWORK:
        return [network]
    every = [it.ip for adapter in ifaddr.get_adapters() for it in adapter.ips]
    own = sorted(it for it in every if isinstance(it, str))
    return [it for it in own if not it.startswith("127.")] or own


class Discovery:
    def __init__(self, network: str) -> None:
        self.addresses = addresses(network)
        self.hosts: dict[str, Found] = {}  # by their ids; zeroconf's thread replaces it whole
        interfaces = self.addresses or InterfaceChoice.Default
        self._zeroconf = Zeroconf(interfaces, ip_version=IPVersion.V4Only)

    def announce(self, host_id: str, name: str, port: int, tls_port: int) -> None:
        service = ServiceInfo(
            _TYPE,
            f"{host_id}.{_TYPE}",
            port,
            properties={"name": name, "tls": str(tls_port)},
            server=f"culprit-{host_id}.local.",
            parsed_addresses=self.addresses,
        )
        # The name is ours alone, and what others remember of it is from our last run.
        self._zeroconf.register_service(service, cooperating_responders=True)

    def look(self) -> None:
        ServiceBrowser(self._zeroconf, _TYPE, handlers=[self._note])

    def close(self) -> None:
        self._zeroconf.close()

    def _note(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        host_id = name.partition(".")[0]
        hosts = {key: it for key, it in self.hosts.items() if key != host_id}
        gone = state_change is ServiceStateChange.Removed
        info = None if gone else zeroconf.get_service_info(service_type, name)
        if info and info.port and (found := info.parsed_addresses(IPVersion.V4Only)):
            label = (info.properties.get(b"name") or b"").decode(errors="replace")
            nearest = max(found, key=self._shared_octets)
            tls = (info.properties.get(b"tls") or b"")[:5]
            tls_port = int(tls) % 65536 if tls.isdigit() else 0
            hosts[host_id] = Found(label or host_id, nearest, info.port, tls_port)
        self.hosts = dict(list(hosts.items())[:_MOST_HOSTS])

    def _shared_octets(self, address: str) -> int:
        octets = address.split(".")
        shared = (n for own in self.addresses for n in range(5) if own.split(".")[:n] == octets[:n])
        return max(shared, default=0)
