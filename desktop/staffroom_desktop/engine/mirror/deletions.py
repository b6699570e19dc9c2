"""Decides which of the files that have left a folder leave its mirror too, and which wait for the person."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from staffroom_desktop.engine.mirror import pace
from staffroom_shared.files.paths import parents

MANY = 100
SEVERAL = 10


def is_mass_deletion(count: int, out_of: int) -> bool:
    return count >= MANY or (count >= SEVERAL and count * 2 > out_of)


def in_emptied_folders(lost: Collection[str], kept: Iterable[str]) -> set[str]:
    """A folder that lost every file looks the same as a drive that is not there. Losing its only file is ordinary."""
    folders = {path.rpartition("/")[0] for path in kept}
    if not folders:
        return set(lost)
    alive = folders.union(*map(parents, folders))
    by_folder = defaultdict(list)
    for path in lost:
        if top := next((folder for folder in parents(path) if folder not in alive), None):
            by_folder[top].append(path)
    return {path for paths in by_folder.values() if len(paths) > 1 for path in paths}


@dataclass
class Deletions:
    held: set[str]
    """Waiting to be confirmed."""
    _since: dict[str, float] = field(default_factory=dict)
    _harmless: set[str] = field(default_factory=set)
    """Moved, confirmed, or still there but now left out on purpose."""
    _recent: deque[tuple[float, int]] = field(default_factory=deque)

    @property
    def undecided(self) -> set[str]:
        return self._since.keys() - self.held

    def notice(self, gone: set[str], withdrawn: set[str], now: float) -> None:
        """`gone` is all that the mirror has and should not; `withdrawn` is the part known to be left out on purpose."""
        self._since = {path: self._since.get(path, now) for path in gone}
        self._harmless = (self._harmless & gone) | withdrawn
        self.held = (self.held & gone) - self._harmless

    def match_moves(self, arrived: Iterable[str], manifest: Mapping[str, str]) -> None:
        """Each new file accounts for one lost file with the same digest."""
        lost = defaultdict(list)
        for path in self._since.keys() - self._harmless:
            lost[manifest[path]].append(path)
        self._harmless.update(lost[digest].pop() for digest in arrived if lost.get(digest))
        self.held = self.held - self._harmless

    def confirm(self, paths: set[str]) -> None:
        self._harmless |= self.held & paths
        self.held = self.held - paths
        self._recent.clear()

    def decide(self, manifest: Collection[str], now: float) -> list[str]:
        """What to delete, given that a scan begun at `now` found it gone."""
        ripe = {path for path in self.undecided if now - self._since[path] >= pace.GONE}
        if ripe - self._harmless:
            while self._recent and now - self._recent[0][0] > pace.DELETION_WINDOW:
                self._recent.popleft()
            lost = self._since.keys() - self._harmless
            fresh, recent = lost - self.held, sum(count for _, count in self._recent)
            if is_mass_deletion(len(fresh) + recent, len(manifest) + recent):
                self.held = lost
            else:
                self.held = self.held | in_emptied_folders(lost, (path for path in manifest if path not in lost))
            self._recent.append((now, len(ripe - self._harmless - self.held)))
        return sorted(ripe - self.held)

    def done(self, paths: Iterable[str]) -> None:
        for path in paths:
            del self._since[path]
            self._harmless.discard(path)
