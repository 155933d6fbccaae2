"""Making a connection to a broker, and finding out why one fails."""

import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion, MQTTErrorCode

from culprit.bridge.identity import token
from culprit.settings.broker import Broker
from culprit.text.message import Text, say

KEEP_ALIVE_SECONDS = 5
_CONNECT_SECONDS = 3.0
# From OpenSSL's x509_vfy.h.
_NO_CHECK_TIME = 0x200000
_CERTIFICATE_FAULTS = {9: "early", 10: "late", 62: "name", 64: "name"}


def new_client(broker: Broker) -> Client:
    # Under a name of its own, or two copies of one table would throw each other out.
    client = Client(CallbackAPIVersion.VERSION2, f"culprit{token()}", reconnect_on_failure=False)
    client.connect_timeout = _CONNECT_SECONDS
    if broker.user:
        client.username_pw_set(broker.user, broker.password or None)
    if broker.pinned:
        # It is this very certificate or none, so neither its name nor its dates matter.
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname = False
        context.verify_flags |= _NO_CHECK_TIME
        context.load_verify_locations(cadata=broker.pinned)
        client.tls_set_context(context)
    elif broker.tls:
        client.tls_set(broker.authority or None)
    return client


def certificate_at(host: str, port: int) -> str:
    """Whatever is shown there, unchecked. Empty if nothing there speaks TLS."""
    try:
        return ssl.get_server_certificate((host, port), timeout=_CONNECT_SECONDS)
    except (OSError, ValueError):
        return ""


@contextmanager
def _visit(broker: Broker) -> Iterator[Client]:
    """A short connection with no will. Raises OSError unless the broker lets it in."""
    client, end = new_client(broker), monotonic() + _CONNECT_SECONDS
    client.connect(broker.host, broker.port, KEEP_ALIVE_SECONDS)
    try:
        while not client.is_connected():
            if client.loop(0.1) != MQTTErrorCode.MQTT_ERR_SUCCESS or monotonic() > end:
                raise ConnectionError
        yield client
    finally:
        client.disconnect()
        if isinstance(line := client.socket(), socket.socket):
            line.close()


def say_once(broker: Broker, topic: str, payload: bytes, reading: str = "") -> bytes:
    """It may be lost. Gives what the broker retains under `reading`, if that comes at once."""
    heard = [b""]
    with suppress(OSError, ValueError), _visit(broker) as client:
        client.on_message = lambda _, __, message: heard.append(bytes(message.payload))
        client.publish(topic, payload)
        if reading:
            client.subscribe(reading)
            for _ in range(3):  # its answer, and then the message
                client.loop(0.1)
    return heard[-1]


def why_unreachable(broker: Broker, error: Exception) -> Text:
    if isinstance(error, ssl.SSLCertVerificationError):
        fault = _CERTIFICATE_FAULTS.get(error.verify_code, "unknown")
        return say("tables-other-key" if broker.pinned else f"tables-certificate-{fault}")
    if broker.tls and isinstance(error, ssl.SSLError | ConnectionResetError):
        return say("tables-no-tls")
    why = getattr(error, "strerror", None) or str(error)
    return say("tables-unreachable", place=f"{broker.host}:{broker.port}", why=why)


def why_hung_up(broker: Broker) -> Text:
    """It closed the connection without an answer, and MQTT 3 gives no reason for that."""
    if not broker.tls and certificate_at(broker.host, broker.port):
        return say("tables-wants-tls")
    with suppress(OSError, ValueError), _visit(broker):
        return say("tables-no-retained")  # it differs only in having no retained will
    return say("tables-lost")
