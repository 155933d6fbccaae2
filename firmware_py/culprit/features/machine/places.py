"""Countries and their time zones."""

import time
import unicodedata
from datetime import UTC, datetime, timedelta

from culprit.system.client import System

# The time zone database lists a country's zones by geography. These are where most people live.
_LIKELIEST = """
    Sydney Brisbane Perth Adelaide Darwin  Toronto Vancouver Edmonton Winnipeg Halifax Regina
    Sao_Paulo Manaus Rio_Branco  New_York Chicago Los_Angeles Denver Phoenix Honolulu Anchorage
    Kyiv Kiev  Moscow Yekaterinburg Novosibirsk Samara Irkutsk Vladivostok Yakutsk
    Mexico_City Tijuana Hermosillo Cancun  Tashkent  Pohnpei
""".split()  # noqa: SIM905


def countries(language: str) -> dict[str, str]:
    """Each ISO 3166 code and its name, in the order of the alphabet."""
    import pytz
    from babel import Locale

    names = Locale(language).territories
    named = {code: names.get(code, code) for code in pytz.country_timezones}
    return dict(sorted(named.items(), key=lambda it: unicodedata.normalize("NFD", it[1].lower())))


def zones_of(country: str) -> list[str]:
    """The likeliest first."""
    import pytz

    def rank(zone: str) -> int:
        city = zone.rpartition("/")[2]
        return _LIKELIEST.index(city) if city in _LIKELIEST else len(_LIKELIEST)

    return sorted(pytz.country_timezones.get(country, ()), key=rank)


def zones_to_offer(country: str, now: float) -> list[str]:
    """Most zones differ only in their past. Of those that keep one time, the likeliest will do."""
    import pytz

    # A clock that is yet to be set may be years behind.
    start = max(datetime.fromtimestamp(now, UTC), datetime(2026, 1, 1, tzinfo=UTC))
    days = [start + timedelta(weeks=week) for week in range(53)]
    by_time: dict[object, str] = {}
    for zone in zones_of(country):
        offsets = tuple(day.astimezone(pytz.timezone(zone)).utcoffset() for day in days)
        by_time.setdefault(offsets, zone)
    return list(by_time.values())


def set_zone(system: System, zone: str) -> None:
    system.set_zone(zone)
    time.tzset()
