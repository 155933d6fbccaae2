"""The connection to the broker, which is kept holding all that this table has to say."""

import socket
import zlib
from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from ssl import SSLCertVerificationError
from time import monotonic, sleep
from typing import Any, NamedTuple

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import MQTTErrorCode

from culprit.bridge.connecting import KEEP_ALIVE_SECONDS, new_client, why_hung_up, why_unreachable
from culprit.settings.broker import Broker
from culprit.text.message import Text, say, sentences

_PROBE_SECONDS = 4.0
_DENIED_SECONDS = 15.0  # with no probe coming back, though the broker answers its pings
_RETRY_SECONDS = 1.0
_MOST_IN_FLIGHT = 10
_MOST_AT_ONCE = 20
_REMEMBERED = 50  # payloads of each topic, to know their echoes
_NOT_LET_IN = ("Not authorized", "Bad user name or password")


class Incoming(NamedTuple):
    topic: str
    payload: bytes
    retained: bool


@dataclass(frozen=True)
class Will:
    topic: str
    payload: bytes


class Link:
    """All on the caller's thread. Each attempt is a new client, so nothing stale is sent."""

    def __init__(self, filters: Sequence[str], probe_topic: str) -> None:
        self.connected = False
        self.connections = 0
        self.refused = False  # the broker is there, and does not know our credentials
        self.trouble: Text = ""
        self.is_denied = False  # the broker lets us in, and drops what we say
        self.is_pin_wrong = False
        self.connected_at = 0.0
        self._filters, self._probe_topic = [*filters, probe_topic], probe_topic
        self._probed_at = self._heard_at = 0.0
        self._is_answered = False
        self._hang_ups = 0  # in a row, before any answer
        self._client: Client | None = None
        self._broker: Broker | None = None
        self._next_try = 0.0
        self._kept: dict[str, bytes] = {}  # compressed
        self._unsent: dict[str, None] = {}
        self._sent: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=_REMEMBERED))
        self._in_flight = 0
        self._inbox: list[Incoming] = []

    def keep(self, topic: str, payload: bytes) -> None:
        """Have the broker retain this, now and whenever it comes back."""
        packed = zlib.compress(payload, 1)
        if self._kept.get(topic) != packed:
            self._kept[topic] = packed
            self._unsent.pop(topic, None)
            self._unsent[topic] = None

    def say(self, topic: str, payload: bytes) -> None:
        """Have the broker retain this if it hears it now. It is never said again."""
        if self._client and self.connected:
            self._in_flight += 1
            self._client.publish(topic, payload, qos=1, retain=True)

    def send_again(self, prefix: str = "") -> None:
        """The pages of results come last, but for their index."""
        topics = [topic for topic in self._kept if topic.startswith(prefix)]
        topics.sort(key=lambda topic: (topic.endswith("/index"), "/results/" in topic))
        self._unsent = dict.fromkeys([*topics, *self._unsent])

    def is_echo(self, message: Incoming) -> bool:
        return hash(message.payload) in self._sent.get(message.topic, ())

    def subscribe(self, topic: str) -> None:
        if self._client:
            self._client.subscribe(topic, qos=1)

    def unsubscribe(self, topic: str) -> None:
        if self._client:
            self._client.unsubscribe(topic)

    def exchange(self, broker: Broker | None, will: Will, seconds: float) -> list[Incoming]:
        """Sends and receives until something has come, or for that long."""
        if broker != self._broker:
            self.close()
            self._broker, self._next_try, self.refused, self.trouble = broker, 0.0, False, ""
            self._hang_ups, self.is_pin_wrong = 0, False
        if broker and self._client is None and monotonic() >= self._next_try:
            self._connect(broker, will)
        end = monotonic() + seconds
        while (client := self._client) and len(self._inbox) < _MOST_AT_ONCE:
            before = len(self._inbox)
            try:
                self._publish(client)
                outcome = client.loop(0 if before else max(0.0, end - monotonic()))
            except (OSError, ValueError):
                outcome = MQTTErrorCode.MQTT_ERR_CONN_LOST
            if outcome != MQTTErrorCode.MQTT_ERR_SUCCESS:
                self._lose()
            elif len(self._inbox) == before and (before or monotonic() >= end):
                break
        if not self._inbox:
            sleep(max(0.0, end - monotonic()))
        inbox, self._inbox = self._inbox, []
        return inbox

    def close(self) -> None:
        """With no goodbye, so that the broker tells the others our will."""
        if self._client and (line := self._client.socket()):
            line.close()
        self._client, self.connected, self._in_flight = None, False, 0
        self._next_try = monotonic() + _RETRY_SECONDS

    def _lose(self) -> None:
        had_answered = self.connected or self._is_answered
        if self.connected:
            self.trouble = say("tables-lost")
        self.close()
        self._hang_ups = 0 if had_answered else self._hang_ups + 1
        if self._hang_ups == 2 and self._broker:  # once may be a broker that is restarting
            self.trouble = why_hung_up(self._broker)

    def _connect(self, broker: Broker, will: Will) -> None:
        self._is_answered = False
        try:
            client = new_client(broker)
            client.will_set(will.topic, will.payload, qos=1, retain=True)
            client.on_connect, client.on_message = self._on_connect, self._on_message
            client.on_publish = self._on_publish
            client.connect(broker.host, broker.port, KEEP_ALIVE_SECONDS)
        except (OSError, ValueError) as error:
            self.trouble, self.refused, self._hang_ups = why_unreachable(broker, error), False, 0
            self.is_pin_wrong = bool(broker.pinned) and isinstance(error, SSLCertVerificationError)
            self.close()
        else:
            self._client = client
            if isinstance(line := client.socket(), socket.socket):
                with suppress(OSError):
                    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def _on_connect(self, client: Client, _: Any, __: Any, reason: Any, ___: Any) -> None:
        self.connected, self.refused = not reason.is_failure, str(reason) in _NOT_LET_IN
        self._is_answered, self.is_pin_wrong = True, False
        if self.connected:
            self.trouble, self.is_denied = "", False
            self.connected_at = self._heard_at = monotonic()
            self.connections += 1
            client.subscribe([(it, 1) for it in self._filters])
            self.send_again()
        else:
            self.trouble = say("tables-refused", why=str(reason))
            if self.refused and self._broker and self._broker.has_escapes:
                self.trouble = sentences(self.trouble, say("tables-percent"))

    def _on_message(self, client: Client, _: Any, message: MQTTMessage) -> None:
        if message.topic == self._probe_topic:
            if self.is_denied:
                self.send_again()
            self._heard_at, self.is_denied, self.trouble = monotonic(), False, ""
            return
        self._inbox.append(Incoming(message.topic, bytes(message.payload), message.retain))

    def _on_publish(self, *_: Any) -> None:
        self._in_flight -= 1

    def _probe(self, client: Client) -> None:
        """A broker acknowledges even a message that it drops, so only an echo proves anything."""
        if not self.connected or (now := monotonic()) < self._probed_at + _PROBE_SECONDS:
            return
        if self._probed_at > self._heard_at + _DENIED_SECONDS:
            self.is_denied, self.trouble = True, say("tables-denied")
        self._probed_at = now
        self._in_flight += 1
        client.publish(self._probe_topic, qos=1)

    def _publish(self, client: Client) -> None:
        self._probe(client)
        while self.connected and self._unsent and self._in_flight < _MOST_IN_FLIGHT:
            topic = next(iter(self._unsent))
            del self._unsent[topic]
            payload = zlib.decompress(self._kept[topic])
            self._sent[topic].append(hash(payload))
            self._in_flight += 1
            client.publish(topic, payload, qos=1, retain=True)
