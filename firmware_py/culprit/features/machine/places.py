"""Countries and their time zones."""

import time
import unicodedata

from culprit.system.client import System


def countries(language: str) -> dict[str, str]:
    """Each ISO 3166 code and its name, in the order of the alphabet."""
    import pytz
    from babel import Locale

    names = Locale(language).territories
    named = {code: names.get(code, code) for code in pytz.country_timezones}
    return dict(sorted(named.items(), key=lambda it: unicodedata.normalize("NFD", it[1].lower())))


def zones_of(country: str) -> list[str]:
    import pytz

    return list(pytz.country_timezones.get(country, ()))


def set_zone(system: System, zone: str) -> None:
    system.set_zone(zone)
    time.tzset()
