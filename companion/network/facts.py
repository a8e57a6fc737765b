"""What there is to say about the Wi-Fi."""

from companion.facts import Fact


class WifiNotInstalled(Fact):
    pass


class WifiMissing(Fact):
    pass


class WifiWithoutCountry(Fact):
    pass


class WifiToolFailed(Fact):
    why: str


class WifiBusy(Fact):
    pass


class WifiBadName(Fact):
    pass


class WifiBadPassword(Fact):
    pass


class WifiUnsupported(Fact):
    name: str


class WifiNotKnown(Fact):
    name: str


class WifiWillJoin(Fact):
    name: str
    minutes: int


class WifiWillScan(Fact):
    on_hotspot: bool


class WifiWillForget(Fact):
    name: str
    in_use: bool


class WifiNotJoined(Fact):
    name: str


class WifiNotReached(Fact):
    name: str
    address: str
