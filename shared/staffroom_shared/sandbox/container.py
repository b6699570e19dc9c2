"""A Docker container for each job. Nothing of the host is mounted, so the engine may be on another machine."""

import threading
from contextlib import closing, suppress
from socket import SHUT_RDWR
from typing import Any

import docker
from docker.errors import DockerException, ImageNotFound
from docker.models.containers import Container
from docker.utils.socket import frames_iter

from staffroom_shared.sandbox import exchange, settings
from staffroom_shared.sandbox.guest import NOBODY, WORKSPACE
from staffroom_shared.sandbox.job import Job, Limits, Outcome, Unavailable
from staffroom_shared.sandbox.watch import watching

_PATIENCE_SECONDS = 20
_STREAMS = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}


class Docker:
    def __init__(self) -> None:
        self._image = settings.image()
        try:
            self._client = docker.from_env(timeout=_PATIENCE_SECONDS)
            engine = self._client.info()
            self._client.images.get(self._image)
        except ImageNotFound as cause:
            raise Unavailable("no_image") from cause
        except (DockerException, OSError) as cause:
            raise Unavailable("no_engine", str(cause)) from cause
        # An engine without cgroups accepts these limits, and ignores them.
        if not (engine.get("MemoryLimit") and engine.get("PidsLimit")):
            raise Unavailable("failed", "The engine cannot limit memory and processes.")

    def run(self, job: Job, stop: threading.Event) -> Outcome:
        try:
            container = self._client.containers.create(self._image, **_options(job.limits))
            try:
                return _run(container, job, stop)
            finally:
                _remove(container)
        except (DockerException, OSError) as cause:
            raise Unavailable("failed", str(cause)) from cause


def _run(container: Container, job: Job, stop: threading.Event) -> Outcome:
    # The engine counts a container's processes. The kernel's own limit would count all containers' together.
    outcome, messages = Outcome(), exchange.request(job, limit_processes=False)
    attached: Any = container.attach_socket(params=_STREAMS)
    # What the SDK gives for a Unix socket can only be read.
    with closing(attached), closing(getattr(attached, "_sock", attached)) as socket:
        container.start()
        frames = frames_iter(socket, tty=False)  # type: ignore[no-untyped-call]
        with watching(outcome, job.limits, stop, lambda: _cut_off(container, socket)):
            reply = exchange.converse(job, outcome, messages, socket.sendall, frames)
    return exchange.conclude(outcome, reply)


def _cut_off(container: Container, socket: Any) -> None:
    """Hanging up ends the wait even if the engine no longer answers."""
    _remove(container)
    with suppress(OSError):
        socket.shutdown(SHUT_RDWR)


def _remove(container: Container) -> None:
    # The engine may be removing it already.
    with suppress(DockerException, OSError):
        container.remove(force=True)


def _options(limits: Limits) -> dict[str, Any]:
    scratch = f"rw,exec,nosuid,nodev,mode=0777,size={limits.disk_bytes},nr_inodes={limits.disk_entries}"
    # Files in memory count against a container.
    memory = limits.memory_bytes + limits.disk_bytes
    return {
        "entrypoint": ["python3"],
        "command": exchange.guest_arguments(),
        "environment": exchange.ENVIRONMENT,
        # Otherwise the SDK adds the host's proxy settings, passwords included.
        "use_config_proxy": False,
        "user": f"{NOBODY}:{NOBODY}",
        "hostname": "sandbox",
        "labels": {"staffroom": "sandbox"},
        "network_mode": "none",
        "read_only": True,
        "tmpfs": {WORKSPACE: scratch, "/tmp": scratch},
        "shm_size": exchange.SHARED_MEMORY_BYTES,
        "cap_drop": ["ALL"],
        "security_opt": ["no-new-privileges"],
        "mem_limit": memory,
        "memswap_limit": memory,
        "pids_limit": limits.processes,
        "cpu_shares": 256,
        "log_config": {"type": "none"},
        # When the host dies, stdin closes, the guest leaves, and the engine removes the container.
        "stdin_open": True,
        "auto_remove": True,
    }
