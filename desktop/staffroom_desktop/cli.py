"""The `staffroom-desktop` command. Each command imports only what it needs, so that talking to the app is quick."""

import asyncio
import importlib.util
import json
import logging
import logging.handlers
import os
import re
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from staffroom_desktop.control.client import claim
from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.home import Home

PATIENCE_SECONDS = 3
"""For an app that was launched a moment ago."""

app = typer.Typer(pretty_exceptions_enable=False)

_TERMINAL_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")

ApprovalId = Annotated[str, typer.Argument(help="As `status` or `ask` printed it.")]


@app.callback(invoke_without_command=True)
def tray(context: typer.Context) -> None:
    """Staffroom on this computer. Without a command, it opens the tray app."""
    if context.invoked_subcommand is None:
        run()


@app.command()
def run(headless: Annotated[bool, typer.Option("--headless", help="Without a window or a tray icon.")] = False) -> None:
    """Run the app until it is stopped."""
    home = Home.open()
    with claim(home) as running:
        if running and headless:
            raise Trouble("already_running", f"The app is already running on {home.root}")
        if running:
            running.run("show", {}, _print)
            return
        log = logging.handlers.RotatingFileHandler(home.log, maxBytes=2_000_000, backupCount=1, encoding="utf-8")
        logging.basicConfig(
            format="%(asctime)s %(levelname)s %(name)s: %(message)s", handlers=[log, logging.StreamHandler()]
        )
        if headless:
            from staffroom_desktop import headless as engine

            # A shell starts a background job with SIGINT ignored.
            signal.signal(signal.SIGINT, signal.default_int_handler)
            signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
            with suppress(KeyboardInterrupt):
                asyncio.run(engine.run(home, _print))
        else:
            from staffroom_desktop.ui import app as window

            window.run(home)


@app.command()
def enroll(server: Annotated[str, typer.Option(help="Not needed with a pairing link.")] = "") -> None:
    """Connect this computer. The key comes from a prompt, or from STAFFROOM_API_KEY."""
    from staffroom_desktop.engine.enrolment import KEY_VARIABLE, enrol

    home = Home.open()
    pasted = os.environ.get(KEY_VARIABLE) or (
        typer.prompt("Key or pairing link", hide_input=True) if sys.stdin.isatty() else sys.stdin.readline()
    )
    badge = asyncio.run(enrol(home, pasted, server)).badge
    with claim(home) as running:
        if running:
            running.run("reload", {}, _print)
    _print(f"This computer is now {badge.profile.name}, working for {badge.owner_name} at {badge.profile.company}.")


@app.command()
def watch(
    path: Path,
    share_with: Annotated[list[str] | None, typer.Option(help="A cloud employee who may read it. Repeatable.")] = None,
) -> None:
    """Mirror a folder to the cloud. The folder itself is only ever read."""
    _anywhere("watch", path=_absolute(path), share_with=share_with or [])


@app.command()
def unwatch(path: Path) -> None:
    """Stop mirroring a folder, and delete its copy in the cloud."""
    _anywhere("unwatch", path=_absolute(path))


@app.command()
def confirm_deletions(path: Path) -> None:
    """Let a folder's mirror follow after many files were deleted at once."""
    _anywhere("confirm_deletions", path=_absolute(path))


@app.command()
def ask(
    text: str,
    new: Annotated[bool, typer.Option("--new", help="Start another chat.")] = False,
    attach: Annotated[list[Path] | None, typer.Option(help="A file to send along. May be repeated.")] = None,
) -> None:
    """Send a message to this computer's employee, and print the answer."""
    _in_app("ask", text=text, new=new, files=[str(path.absolute()) for path in attach or ()])


@app.command()
def stop() -> None:
    """Stop the work in the latest chat."""
    _in_app("stop")


@app.command()
def approve(
    approval: ApprovalId,
    always: Annotated[bool, typer.Option("--always", help="Stop asking about this tool and target.")] = False,
    folder: Annotated[bool, typer.Option("--always-in-folder", help="The same, for all of the file's folder.")] = False,
) -> None:
    """Allow an action that is waiting."""
    scope = "folder" if folder else "exact" if always else None
    _in_app("decide", short_id=approval, approve=True, reason="", always=scope)


@app.command()
def deny(approval: ApprovalId, reason: Annotated[str, typer.Option(help="The employee hears it.")] = "") -> None:
    """Refuse an action that is waiting."""
    _in_app("decide", short_id=approval, approve=False, reason=reason)


@app.command()
def status(as_json: Annotated[bool, typer.Option("--json")] = False) -> None:
    """Show the connection, the folders and what waits for approval."""
    try:
        _in_app("status", as_json=as_json)
    except Trouble as trouble:
        if as_json:
            _print(
                json.dumps({"state": trouble.code, "problem": {"code": trouble.code, "text": str(trouble)}}, indent=2)
            )
        raise


def _in_app(command: str, **arguments: object) -> None:
    home, deadline = Home.open(), time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with claim(home) as running:
            if running:
                return running.run(command, arguments, _print)
        time.sleep(0.1)
    raise Trouble("not_running", "The app is not running. Start it with: staffroom-desktop [run --headless]")


def _anywhere(command: str, **arguments: object) -> None:
    home = Home.open()
    with claim(home) as running:
        if running:
            return running.run(command, arguments, _print)
        from staffroom_desktop import headless

        return asyncio.run(headless.run_command(home, command, arguments, _print))


def _absolute(path: Path) -> str:
    return str(path.expanduser().absolute())


def _print(text: str, aside: bool = False) -> None:
    """A model's words and a file's name must not steer the terminal."""
    typer.echo(_TERMINAL_CONTROLS.sub("\ufffd", text.replace("\r\n", "\n")), err=aside)


def main() -> None:
    if importlib.util.find_spec("watchdog") is None:
        sys.exit("The desktop app is not installed here. Install Staffroom with its `desktop` extra.")
    try:
        app()
    except Trouble as trouble:
        _print(str(trouble), aside=True)
        sys.exit(1)
