"""Safe shutdown, for the owner's menu."""

import os

from culprit.text.message import Message, say

# Only the service's unit sets this, so a table in a window never switches a desktop off.
_COMMAND = "CULPRIT_POWER_OFF"
_PATIENCE_SECONDS = 10.0


def can_power_off() -> bool:
    return bool(os.environ.get(_COMMAND, "").strip())


def power_off() -> Message | None:
    """Ask the system to shut down, which then sends us SIGTERM. Returns why not, if it will not."""
    import shlex
    import subprocess

    if not can_power_off():
        return say("health-shutdown-not-a-table")
    try:
        done = subprocess.run(
            shlex.split(os.environ[_COMMAND]),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return say("health-shutdown-no-answer")
    except (OSError, ValueError) as error:
        return say("health-shutdown-no-command", cause=str(error))
    # A negative status is a signal: the shutdown overtook the command that asked for it.
    if done.returncode <= 0:
        return None
    cause = done.stderr.strip().rpartition("\n")[2] or f"status {done.returncode}"
    return say("health-shutdown-refused", cause=cause)
