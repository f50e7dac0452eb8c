"""Has glibc's allocator give freed memory back to the system. Elsewhere this does nothing."""

import ctypes
import platform

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8
LARGE_BYTES = 2**20

_libc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def set_up() -> None:
    """By default each thread has a heap of its own, which stays as large as its largest job."""
    if _libc:
        _libc.mallopt(M_ARENA_MAX, 1)
        _libc.mallopt(M_MMAP_THRESHOLD, LARGE_BYTES)


def trim() -> None:
    if _libc:
        _libc.malloc_trim(0)
