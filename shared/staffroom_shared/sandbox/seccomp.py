"""The system calls that bubblewrap's guests are refused, as a classic BPF program."""

import errno
import platform
import struct

from staffroom_shared.sandbox.job import Unavailable

_MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
"""The column of each in the tables below, and its AUDIT_ARCH value."""

_CLONE, _SOCKET = (56, 220), (41, 198)
_REFUSED = {
    # They hold memory that is neither in a process nor in a file system of limited size.
    "memfd_create": (319, 279),
    "memfd_secret": (447, 447),
    "shmget": (29, 194),
    "msgget": (68, 186),
    "semget": (64, 190),
    "mq_open": (240, 180),
    # In a new namespace the code could mount what it likes. A filter cannot read the flags of clone3.
    "unshare": (272, 97),
    "setns": (308, 268),
    "clone3": (435, 435),
    # They reach what namespaces do not divide, or large parts of the kernel that no script needs.
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    "syslog": (103, 116),
    "ptrace": (101, 117),
    "process_vm_writev": (311, 271),
    "bpf": (321, 280),
    "perf_event_open": (298, 241),
    "userfaultfd": (323, 282),
    "io_uring_setup": (425, 425),
}
_FAMILIES = {"unix": 1, "inet": 2, "inet6": 10, "netlink": 16}
"""A network namespace confines these. It does not confine all others, such as a virtual machine's vsock."""

_LOAD, _IF_EQUAL, _IF_AT_LEAST, _IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
_NUMBER, _ARCHITECTURE, _FIRST_ARGUMENT = 0, 4, 16
_X32_CALLS, _NEW_USER_NAMESPACE = 0x40000000, 0x10000000


def _step(code: int, value: int, skip_if_so: int = 0, skip_if_not: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_so, skip_if_not, value)


_ALLOW = _step(_RETURN, 0x7FFF0000)
# As on an older kernel, which is what makes libraries fall back to another call.
_REFUSE = _step(_RETURN, 0x00050000 | errno.ENOSYS)


def _if_equal(value: int, *steps: bytes) -> list[bytes]:
    return [_step(_IF_EQUAL, value, skip_if_not=len(steps)), *steps]


def program() -> bytes:
    if platform.machine() not in _MACHINES:
        raise Unavailable("failed", f"There is no system call filter for {platform.machine()}.")
    column, architecture = _MACHINES[platform.machine()]
    argument = _step(_LOAD, _FIRST_ARGUMENT)
    families = [step for family in _FAMILIES.values() for step in _if_equal(family, _ALLOW)]
    steps = [
        *(_step(_LOAD, _ARCHITECTURE), _step(_IF_EQUAL, architecture, skip_if_so=1), _REFUSE),
        *(_step(_LOAD, _NUMBER), _step(_IF_AT_LEAST, _X32_CALLS, skip_if_not=1), _REFUSE),
        *(step for numbers in _REFUSED.values() for step in _if_equal(numbers[column], _REFUSE)),
        *_if_equal(_CLONE[column], argument, _step(_IF_ANY_BIT, _NEW_USER_NAMESPACE, skip_if_not=1), _REFUSE, _ALLOW),
        *_if_equal(_SOCKET[column], argument, *families, _REFUSE),
        _ALLOW,
    ]
    return b"".join(steps)
