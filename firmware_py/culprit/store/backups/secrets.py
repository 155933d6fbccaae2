"""The PIN and the broker's password stay on the table: no copy takes them, or takes them away."""

from dataclasses import replace

from culprit.settings import file as settings_file
from culprit.settings.broker import without_login
from culprit.settings.keys import BROKER, KEYS, PIN, SECRETS
from culprit.store.backups.archive import Archive


def without_secrets(held: Archive) -> Archive:
    """The settings are written afresh, since a comment may hold an old PIN."""
    settings = settings_file.parse(held.settings or b"").settings
    content = settings_file.afresh(settings, KEYS.keys() - set(SECRETS))
    if broker := without_login(settings.cafe.broker):
        content = settings_file.edited(content, {BROKER: broker})
    return replace(held, settings=content)


def with_secrets_of(own: Archive, wanted: Archive) -> Archive:
    if wanted.settings is None:
        return wanted
    ours, theirs = (settings_file.parse(it.settings or b"").settings for it in (own, wanted))
    kept = {PIN: ours.owner.pin} if ours.owner.pin and not theirs.owner.pin else {}
    broker, plain = ours.cafe.broker, without_login(ours.cafe.broker)
    # Release 2's copies on a stick have no broker at all.
    is_left_out = not theirs.cafe.broker and (wanted.label is not None or broker != plain)
    if broker != theirs.cafe.broker and (theirs.cafe.broker == plain or is_left_out):
        kept[BROKER] = broker
    return replace(wanted, settings=settings_file.edited(wanted.settings, kept)) if kept else wanted
