"""Whatever happens to a folder, the app and the network, the mirror ends equal to the folder."""

import asyncio
import random
import shutil
from contextlib import suppress

import pytest

from staffroom_desktop.engine.errors import Unreachable
from tests.desktop.test_mirror_kit import contents, fingerprint, meis_laptop, write
from tests.kit.waiting import eventually

NAMES = ["a", "b", "B", "résumé", "报告"]
SIZES = [0, 1, 300, 300, 5000, 700_000]


def act(pick, root):
    """One thing that a person might do. A name may be a file at one time and a folder at another."""
    target = "/".join(pick.choices(NAMES, k=pick.randint(1, 3)))
    existing = sorted(root.rglob("*"))
    chosen = pick.choice(existing) if existing else None
    action = pick.choice(["write", "write", "write", "append", "save", "copy", "rename", "rename", "delete"])
    if action == "write" or chosen is None:
        write(root, {target: pick.randbytes(pick.choice(SIZES))})
    elif action == "append":
        with chosen.open("ab") as file:
            file.write(pick.randbytes(10))
    elif action == "save":
        write(root, {"saving.tmp": pick.randbytes(300)})
        (root / "saving.tmp").replace(chosen if chosen.is_file() else root / "saved")
    elif action == "copy":
        write(root, {target: chosen.read_bytes()})
    elif action == "rename":
        (root / target).parent.mkdir(parents=True, exist_ok=True)
        chosen.rename(root / target)
    else:
        (shutil.rmtree if chosen.is_dir() else type(chosen).unlink)(chosen)


@pytest.mark.filterwarnings("ignore:Callback with id:RuntimeWarning")
@pytest.mark.parametrize("seed", range(2))
async def test_the_mirror_ends_equal_to_the_folder_and_the_folder_untouched(office, tmp_path, monkeypatch, seed):
    pick, network = random.Random(seed), random.Random(seed)
    async with meis_laptop(office, tmp_path / "laptop", monkeypatch) as laptop:
        await laptop.watches()
        # The same acts on a folder that nothing mirrors show what this one should hold.
        control = tmp_path / "control"
        control.mkdir()
        send = laptop.cloud.send

        async def flaky(*arguments, **options):
            luck = network.random()
            reply = await send(*arguments, **options) if luck > 0.04 else None
            if luck < 0.08:
                raise Unreachable("unreachable", "The request or its reply was lost.")
            return reply

        async def level():
            if laptop.status.state == "confirm_deletions":
                await laptop.folders.confirm_deletions(laptop.status.id)
            return laptop.status.state == "synced" and await laptop.in_cloud() == contents(control)

        for disturbed in (False, True, False):
            laptop.cloud.send = flaky if disturbed else send
            for _ in range(50):
                step = pick.random()
                for root in (laptop.root, control):
                    with suppress(OSError):
                        act(random.Random(step), root)
                await asyncio.sleep(pick.choice([0, 0, 0, 0.01, 0.06]))
                if disturbed and pick.random() < 0.06:
                    await laptop.reopens()
                    laptop.starts()
            laptop.cloud.send = send
            before = fingerprint(laptop.root)

            await eventually(level)

            assert fingerprint(laptop.root) == before
            assert contents(laptop.root) == contents(control) != {}

        # Every subfolder is still watched, wherever it has been moved to.
        for root in (laptop.root, control):
            write(root, {path.relative_to(root) / "last": b"last" for path in root.rglob("*") if path.is_dir()})
        await eventually(level)
