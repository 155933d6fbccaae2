from typing import get_args

from culprit.system.protocol import AnyRequest

RELEASE_2 = {
    *("ShowWifi", "SetCountry", "Scan", "Join", "MakeNetwork", "TurnWifiOff"),
    *("ListSticks", "Mount", "Unmount", "CheckUpdate", "InstallUpdate", "ShowLastUpdate"),
    *("ShowClock", "SetClock", "SetZone", "TakePinFile", "Wipe"),
}


def test_the_root_service_knows_every_request_by_the_tag_of_release_2():
    configs = [request.__struct_config__ for request in get_args(AnyRequest)]
    assert {config.tag for config in configs} >= RELEASE_2
    assert {config.tag_field for config in configs} == {"type"}
