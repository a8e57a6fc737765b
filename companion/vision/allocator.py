"""Keeping glibc from hoarding the tens of megabytes that each picture needs. Elsewhere these do nothing."""

import ctypes

_LIBC = ctypes.CDLL(None)
_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call before starting threads: each would otherwise keep the most that it had ever used."""
    if configure := getattr(_LIBC, "mallopt", None):
        configure(_M_ARENA_MAX, 1)


def give_back_free_memory() -> None:
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(0)
