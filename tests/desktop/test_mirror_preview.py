"""What is left out, as the preview tells it."""

import codecs
import os
import random
import subprocess

import pytest

from staffroom_desktop.engine.errors import Trouble
from staffroom_desktop.engine.home import Home
from staffroom_desktop.engine.mirror import choosing
from staffroom_desktop.engine.mirror.folders import preview
from staffroom_shared.files.chunks import split
from tests.desktop.test_mirror_kit import DENIED, deny, numbered, write

# In two parts, so that this file is not itself taken for one that holds credentials.
TOKENS = [
    ("-----BEGIN ", "OPENSSH PRIVATE KEY-----"),
    ("-----BEGIN ", "PRIVATE KEY-----\\nMIIE"),
    ("AKIA", "Q7" * 8),
    ("AIza", "x7Y_z" * 7),
    ("ghp_", "a1B2" * 9),
    ("github_pat_", "a1B_" * 20),
    ("glpat-", "a1B2" * 5),
    ("sk-", "a1B2" * 12),
    ("sk-proj-", "a1-B" * 12),
    ("sk-ant-", "api03-" + "a1_B" * 20),
    ("sk_live_", "a1B2" * 6),
    ("xoxb-", "1234567890-" + "a1B2" * 6),
    ("https://acme.example/connect#key=srk_", "a1B-" * 10 + "xyz"),
]


@pytest.fixture
def home(tmp_path):
    return Home.open(tmp_path / "app")


@pytest.fixture
def root(tmp_path):
    (tmp_path / "Reports").mkdir()
    return tmp_path / "Reports"


def reasons(previewed):
    return {item.path: item.reason for item in previewed.left_out}


async def test_a_preview_lists_what_would_go_and_why_the_rest_would_not(home, root, tmp_path):
    going = ["Cargo.lock", "q3.md", "talk.key", "src/.env.example", "src/environment.py"]
    ignored = [".DS_Store", "~$q3.xlsx", ".q3.md.swp", "q3.md~", ".~lock.q3.ods#", "film.mp4.part"]
    secret = [".env", "src/.env.production", "prod.env", "id_ed25519", "cert.P12"]
    write(root, dict.fromkeys([*going, *ignored, *secret, ".git/config", "src/node_modules/x.js", ".ssh/work"], b"12"))
    write(tmp_path, {"outside/diary.txt": b"private"})
    (root / "folder link").symlink_to(tmp_path / "outside")
    (root / "file link").symlink_to(tmp_path / "outside/diary.txt")
    os.mkfifo(root / "pipe")

    previewed = await preview(home, root)

    assert (previewed.name, previewed.sample, previewed.total_bytes) == ("Reports", sorted(going), 10)
    assert reasons(previewed) == (
        dict.fromkeys([*ignored, ".git", "src/node_modules", "pipe"], "ignored")
        | dict.fromkeys([*secret, ".ssh"], "credential")
        | dict.fromkeys(["folder link", "file link"], "link")
    )
    assert all(item.detail for item in previewed.left_out)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_text_that_holds_a_token_is_left_out_without_showing_it(home, root, encoding):
    write(root, {f"{n}.txt": f'密钥="{start}{rest}"\r\n'.encode(encoding) for n, (start, rest) in enumerate(TOKENS)})
    write(
        root,
        {"bare.txt": "".join(TOKENS[4]).encode(encoding), "glued.txt": ("密钥" + "".join(TOKENS[4])).encode(encoding)},
    )
    prose = "risk-assessment-2027-quarterly-review-for-the-board, sk-learn, ASIA PACIFIC, -----BEGIN CERTIFICATE-----"
    write(root, {"prose.txt": prose.encode(encoding)})

    previewed = await preview(home, root)

    assert previewed.sample == ["prose.txt"]
    assert set(reasons(previewed).values()) == {"credential"}
    assert not any(rest[:18] in previewed.model_dump_json() for _, rest in TOKENS[2:])


async def test_a_token_that_straddles_two_chunks_is_found(home, root):
    write(root, {"log.txt": b" " * 2_000_000})
    with (root / "log.txt").open("r+b") as file:
        boundary = len(next(split(file)))
        file.seek(boundary - 10)
        file.write("".join(TOKENS[4]).encode())
        file.seek(0)
        assert len(next(split(file))) == boundary

    assert reasons(await preview(home, root)) == {"log.txt": "credential"}


@pytest.mark.parametrize("name", [".gitignore", ".staffroomignore"])
@pytest.mark.parametrize(
    "saved",
    [
        "薪资/\nr\u00e9sum\u00e9.txt\n*.log\n".encode(),
        codecs.BOM_UTF8 + "薪资/\r\nr\u00e9sum\u00e9.txt  \r\n\r\n*.log".encode(),
        "薪资/\r\nre\u0301sume\u0301.txt\r\n*.log\r\n".encode("utf-16"),
        b"# caf\xe9\r[z-a]\r!\r" + "薪资/\rr\u00e9sum\u00e9.txt\r*.log\r".encode(),
    ],
    ids=["plain", "notepad", "powershell", "untidy"],
)
async def test_ignore_files_count_however_they_were_saved(home, root, name, saved):
    write(root, {name: saved} | dict.fromkeys(["薪资/a.csv", "re\u0301sume\u0301.txt", "x/run.log", "q3.md"], b""))

    assert (await preview(home, root)).sample == [name, "q3.md"]


async def test_an_ignore_file_that_cannot_be_understood_holds_its_folder_back(home, root):
    write(root, {"hr/.gitignore": "薪资.csv".encode("gbk"), "hr/薪资.csv": b"", "q3.md": b""})

    previewed = await preview(home, root)

    assert (previewed.sample, reasons(previewed)) == (["q3.md"], {"hr": "unreadable"})
    assert "Save it as UTF-8" in previewed.left_out[0].detail


async def test_staffroomignore_brings_files_back_but_never_credentials(home, root):
    rules = {".gitignore": b"*.csv\n!*.tmp\n", ".staffroomignore": b"!data.csv\n!venv/\n!.env\n"}
    write(root, rules | dict.fromkeys(["data.csv", "other.csv", "venv/a", "x.tmp", ".env"], b""))

    assert (await preview(home, root)).sample == [".gitignore", ".staffroomignore", "data.csv", "venv/a"]


@pytest.mark.parametrize("seed", range(25))
async def test_gitignore_means_what_it_means_to_git(home, root, monkeypatch, seed):
    monkeypatch.setattr(choosing, "SAMPLE_PATHS", 1000)
    pick = random.Random(seed)
    folders, names = ["a", "b", "c.d"], ["x.log", "y.md", "ab", "z"]
    parts = [*folders, *names, "*", "**", "*.log", "?", "[ax]*"]

    def line():
        body = "/".join(pick.choices(parts, k=pick.choice([1, 1, 2, 2, 3])))
        return pick.choice(["", "", "!"]) + pick.choice(["", "", "/"]) + body + pick.choice(["", "", "/"])

    paths = ["/".join([*pick.choices(folders, k=pick.randrange(4)), pick.choice(names)]) for _ in range(60)]
    rules = {f"{at}.gitignore": "\n".join(line() for _ in range(6)).encode() for at in ("", "a/", "b/a/")}
    write(root, dict.fromkeys(paths, b"") | rules)

    assert (await preview(home, root)).sample == sorted(not_ignored_by_git(root)), rules


def not_ignored_by_git(root):
    subprocess.run(["git", "init", "-q", root], check=True)
    listing = ["git", "ls-files", "--others", "--exclude-per-directory=.gitignore"]
    return subprocess.check_output(listing, cwd=root, text=True).split()


async def test_a_long_list_is_cut_short_with_problems_first(home, root):
    write(root, {".gitignore": b"*.txt", "z\\z": b""} | numbered(1200))

    previewed = await preview(home, root)

    assert (len(previewed.left_out), previewed.left_out_count) == (1000, 1201)
    assert previewed.left_out[0].reason == "bad_name"


async def test_what_cannot_be_mirrored_is_refused_with_advice(home, root, tmp_path, monkeypatch):
    write(tmp_path, {"file.txt": b"", ".ssh/config": b""})
    (tmp_path / "shortcut").symlink_to(home.workspace)
    deny(monkeypatch, "scandir", {root: DENIED})
    expected = {
        tmp_path / "nowhere": "not_a_folder",
        tmp_path / "file.txt": "not_a_folder",
        root: "unreadable",
        home.root: "own_data",
        tmp_path / "shortcut": "own_data",
        tmp_path / ".ssh": "credentials_folder",
    }

    for path, code in expected.items():
        with pytest.raises(Trouble, match=path.name) as refusal:
            await preview(home, path)
        assert refusal.value.code == code
