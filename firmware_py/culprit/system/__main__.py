"""What `culprit-system.service` and `culprit-changeover.service` run."""

import logging
import os
import pwd
import signal
import socket
import sys
import threading
from pathlib import Path

from culprit.system import changeover, keyboard
from culprit.system.host import Host
from culprit.system.service import Service

_LISTENER = 3  # as systemd hands it over


def main(job: list[str]) -> None:
    if job not in (["serve"], ["changeover"]) or "INVOCATION_ID" not in os.environ:
        sys.exit("Only systemd starts this.")
    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(message)s")
    table = pwd.getpwnam("culprit")
    host = Host(Path("/"), table.pw_uid, table.pw_gid)
    if job == ["serve"]:
        stop, stopper = socket.socketpair()
        signal.signal(signal.SIGTERM, lambda *_: stopper.close())
        # A table asks something as it starts, so this is done at every boot.
        threading.Thread(target=keyboard.follow_country, args=(host,)).start()
        Service(host).serve(socket.socket(fileno=_LISTENER), stop)
    else:
        changeover.finish(host, _say_ready)


def _say_ready() -> None:
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
        line.sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])


if __name__ == "__main__":
    main(sys.argv[1:])
