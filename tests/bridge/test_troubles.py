"""A broker that is set up wrongly is named, with the remedy."""

import subprocess
from time import monotonic

import pytest

from culprit.bridge import link as links
from culprit.bridge.hosted.mosquitto import program
from culprit.bridge.link import Link, Will
from culprit.settings.broker import parse_broker
from culprit.text.catalogue import english

pytestmark = pytest.mark.sweep

_AUTHORITY = """[ca]
default_ca = own
[own]
database = index
new_certs_dir = .
rand_serial = yes
default_md = sha256
policy = any
[any]
commonName = supplied
"""


def with_tls(folder, start="20200101000000Z"):
    (folder / "ca.conf").write_text(_AUTHORITY)
    (folder / "index").write_text("")
    for command in (
        "req -new -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out request",
        "ca -batch -config ca.conf -selfsign -keyfile key -in request -notext -out certificate"
        f" -startdate {start} -enddate 22000101000000Z",
    ):
        subprocess.run(["openssl", *command.split()], cwd=folder, check=True, capture_output=True)
    return f"allow_anonymous true\ncertfile {folder}/certificate\nkeyfile {folder}/key"


def says(url, words, authority=""):
    link, end = Link([], "culprit/a/probe/echo"), monotonic() + 90
    broker = parse_broker(url)._replace(authority=str(authority))
    while words not in english(link.trouble) and monotonic() < end:
        link.exchange(broker, Will("culprit/a/status", b"gone"), 0.1)
    link.close()
    assert words in english(link.trouble)


def test_a_broker_that_drops_every_message(cafe, tmp_path, monkeypatch):
    assert links._DENIED_SECONDS + 2 * links._PROBE_SECONDS < 30
    monkeypatch.setattr(links, "_DENIED_SECONDS", 0.3)
    monkeypatch.setattr(links, "_PROBE_SECONDS", 0.1)
    (tmp_path / "access").write_text("topic read #\n")
    says(
        cafe.mosquitto(f"allow_anonymous true\nacl_file {tmp_path}/access").url,
        "drops its messages",
    )


def test_a_broker_that_retains_nothing(cafe):
    says(cafe.mosquitto("allow_anonymous true\nretain_available false").url, "retained messages")


def test_tls_on_one_side_only(cafe, tmp_path):
    says(cafe.broker.url.replace("mqtt:", "mqtts:"), "does not speak TLS")
    says(cafe.mosquitto(with_tls(tmp_path)).url, "wants TLS")


def test_a_certificate_that_is_unknown_or_ahead_of_the_clock(cafe, tmp_path):
    url = f"mqtts://localhost:{cafe.mosquitto(with_tls(tmp_path, '21000101000000Z')).port}"
    says(url, "does not trust")
    says(url, "Set the clock", tmp_path / "certificate")


def test_a_pinned_certificate_needs_no_clock(cafe, tmp_path):
    url = f"mqtts://127.0.0.1:{cafe.mosquitto(with_tls(tmp_path, '21000101000000Z')).port}"
    broker = parse_broker(url)._replace(pinned=(tmp_path / "certificate").read_text())
    link = Link([], "culprit/a/probe/echo")
    while not (link.connected or link.trouble):
        link.exchange(broker, Will("culprit/a/status", b"gone"), 0.1)
    link.close()
    assert not link.trouble


def test_a_percent_sign_in_a_password(cafe, tmp_path):
    (passwords := tmp_path / "passwords").write_text("me:a%41b\n")
    subprocess.run([program("mosquitto_passwd"), "-U", passwords], check=True)
    says(f"mqtt://me:a%41b@127.0.0.1:{cafe.mosquitto(f'password_file {passwords}').port}", "%25")
