"""The `staffroom` command. Each command imports the server itself, so that `--help` is instant."""

import asyncio
import gc
import importlib.util
import logging
import signal
import sys
import warnings
import webbrowser
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import ExitStack
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Annotated, TypeVar
from urllib.parse import quote

import typer
from pydantic import ValidationError

from staffroom_cloud.kit.errors import CannotStart, Problem

if TYPE_CHECKING:
    from staffroom_cloud.kit.db import Kit
    from staffroom_cloud.kit.settings import Settings

DEFAULT_PORT = 8420

app = typer.Typer(help="The Staffroom server.", no_args_is_help=True, pretty_exceptions_enable=False)

audit = typer.Typer(help="The audit log.", no_args_is_help=True)
app.add_typer(audit, name="audit")

_T = TypeVar("_T")

DataDir = Annotated[Path | None, typer.Option(help="Holds the files, the secret key and the embedded database.")]
Host = Annotated[str, typer.Option(help="The address to listen on.")]
Port = Annotated[int, typer.Option(min=0, max=65535)]


@app.command()
def up(
    data_dir: DataDir = None,
    host: Host = "127.0.0.1",
    port: Port = DEFAULT_PORT,
    open_browser: Annotated[bool, typer.Option("--open", help="Open the console in a browser.")] = False,
) -> None:
    """Run everything in one process."""
    _start(_settings(data_dir), (host, port), jobs=True, open_browser=open_browser)


@app.command()
def serve(data_dir: DataDir = None, host: Host = "127.0.0.1", port: Port = DEFAULT_PORT) -> None:
    """Run only the API and the console, over STAFFROOM_DATABASE_URL."""
    _start(_settings(data_dir), (host, port), jobs=False)


@app.command()
def worker(data_dir: DataDir = None) -> None:
    """Run only the cloud employees and other jobs, over STAFFROOM_DATABASE_URL."""
    _start(_settings(data_dir), None, jobs=True)


@app.command()
def migrate(data_dir: DataDir = None) -> None:
    """Bring the database up to date. Starting the server does this too."""
    from staffroom_cloud.kit import installation, migrate

    with installation.database(_settings(data_dir), exclusive=False) as postgres:
        _run(migrate.migrate(postgres))
    typer.echo("The database is up to date.")


@app.command()
def reset_password(email: str, data_dir: DataDir = None) -> None:
    """Print a link with which this person can choose a new password."""
    from staffroom_cloud.features.resets import rescue

    settings = _settings(data_dir)
    url = (settings.public_url or _local_url("127.0.0.1", DEFAULT_PORT)).rstrip("/")
    typer.echo(_beside_the_server(settings, lambda kit: rescue.links_for(kit, email, url)))


@audit.command()
def verify(
    data_dir: DataDir = None,
    head: Annotated[
        list[str] | None, typer.Option(help="A head that was printed earlier, which the chain must still hold.")
    ] = None,
) -> None:
    """Find edited, removed, inserted or moved rows, and print each company's head to keep elsewhere."""
    from staffroom_cloud.features.audit import report

    if not _beside_the_server(_settings(data_dir), lambda kit: report.verify_all(kit, head or [], typer.echo)):
        raise typer.Exit(1)


def _beside_the_server(settings: "Settings", work: Callable[["Kit"], Awaitable[_T]]) -> _T:
    from staffroom_cloud.kit import installation, visiting

    async def run() -> _T:
        async with installation.open_kit(settings, postgres) as kit:
            return await work(kit)

    with visiting.database(settings) as postgres:
        return _run(run())


def _settings(data_dir: Path | None) -> "Settings":
    from staffroom_cloud.kit.settings import Settings, unknown_variables

    for name in unknown_variables():
        typer.echo(f"{name} is not a setting of this version, and has no effect.", err=True)
    try:
        settings = Settings()
    except ValidationError as cause:
        problem = cause.errors()[0]
        raise CannotStart(f"STAFFROOM_{str(problem['loc'][0]).upper()}: {problem['msg']}.") from cause
    except ValueError as cause:
        raise CannotStart(f"A STAFFROOM_ setting that takes JSON has something else: {cause}.") from cause
    settings.data_dir = (data_dir or settings.data_dir).expanduser().resolve()
    return settings


def _start(settings: "Settings", address: tuple[str, int] | None, *, jobs: bool, open_browser: bool = False) -> None:
    # Nearly all that is loaded at start lives for good. `server.run` turns collection on again.
    gc.disable()
    from staffroom_cloud import server
    from staffroom_cloud.kit import installation

    everything = jobs and address is not None
    if not everything and not settings.database_url:
        raise CannotStart("Separate processes need STAFFROOM_DATABASE_URL. For one machine, run: staffroom up")

    def on_ready(setup_token: str | None) -> None:
        if address is None or listener is None:
            typer.echo("The Staffroom worker is ready.")
            return
        url = (settings.public_url or _local_url(address[0], listener.getsockname()[1])).rstrip("/")
        typer.echo(f"Staffroom is ready at {url}  (data in {settings.data_dir}; Ctrl-C stops it)")
        if setup_token:
            url += f"/setup#token={quote(setup_token, safe='')}"
            typer.echo(f"Create the first account at {url}")
        if open_browser:
            Thread(target=webbrowser.open, args=[url], daemon=True).start()

    with ExitStack() as stack:
        postgres = stack.enter_context(installation.database(settings, exclusive=everything))
        listener = stack.enter_context(server.listen_on(*address)) if address else None
        if address and listener:
            settings.listening_at = _local_url(address[0], listener.getsockname()[1])
        # A second Ctrl-C must not leave the embedded database running.
        for number in server.STOP_SIGNALS:
            stack.callback(signal.signal, number, signal.SIG_IGN)
        _run(server.run(settings, postgres, listener, jobs=jobs, on_ready=on_ready))


def _local_url(host: str, port: int) -> str:
    host = "127.0.0.1" if host in ("0.0.0.0", "::") else host
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _run(work: Coroutine[None, None, _T]) -> _T:
    if sys.platform == "win32":
        new_loop = asyncio.SelectorEventLoop  # psycopg cannot use the default one.
    else:
        from uvloop import new_event_loop as new_loop
    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(work)


def main() -> None:
    if importlib.util.find_spec("fastapi") is None:
        sys.exit("The server is not installed here. Install Staffroom with its `cloud` extra.")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    warnings.filterwarnings("ignore", "XDG_RUNTIME_DIR")  # From the embedded database, which copes without it.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        app()
    except (CannotStart, Problem) as error:
        sys.exit(str(error))
