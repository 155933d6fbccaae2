"""Every command here is a stand-in."""

import pytest

from culprit.process import power
from culprit.text.catalogue import english


def test_a_desktop_is_never_switched_off(monkeypatch, tmp_path):
    monkeypatch.delenv("CULPRIT_POWER_OFF", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not power.can_power_off()
    assert "not set up as a table" in english(power.power_off())


def test_the_units_command_is_run(monkeypatch, tmp_path):
    monkeypatch.setenv("CULPRIT_POWER_OFF", f"touch '{tmp_path}/was asked'")
    assert power.can_power_off()
    assert power.power_off() is None
    assert (tmp_path / "was asked").exists()


def test_a_command_overtaken_by_the_shutdown_is_no_failure(monkeypatch):
    monkeypatch.setenv("CULPRIT_POWER_OFF", "sh -c 'kill -TERM $$'")
    assert power.power_off() is None


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("sh -c 'echo first >&2; echo Access denied >&2; exit 1'", "shut down: Access denied"),
        ("false", "status 1"),
        ("/nowhere/stand-in", "would not start"),
        ("'unclosed", "would not start"),
    ],
)
def test_a_refusal_comes_with_its_reason(monkeypatch, command, reason):
    monkeypatch.setenv("CULPRIT_POWER_OFF", command)
    assert reason in english(power.power_off())


def test_a_command_that_hangs_is_given_up(monkeypatch):
    monkeypatch.setenv("CULPRIT_POWER_OFF", "tail -f /dev/null")
    monkeypatch.setattr(power, "_PATIENCE_SECONDS", 0)
    assert "did not answer" in english(power.power_off())
