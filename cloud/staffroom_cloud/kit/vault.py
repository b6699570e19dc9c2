"""Everything that is derived from the secret key."""

import base64
import hmac
import os
import secrets
from pathlib import Path

from cryptography.fernet import Fernet

from staffroom_cloud.kit.settings import Settings


class Vault:
    def __init__(self, secret_key: str) -> None:
        self._key = secret_key.encode()
        self._fernet = Fernet(base64.urlsafe_b64encode(self.derive("encryption")))

    @classmethod
    def open(cls, settings: Settings) -> "Vault":
        if settings.secret_key:
            return cls(settings.secret_key.get_secret_value())
        return cls(read_or_create(settings.data_dir / "secret-key", secrets.token_urlsafe(48)))

    def derive(self, purpose: str) -> bytes:
        return hmac.digest(self._key, purpose.encode(), "sha256")

    def seal(self, secret: str) -> str:
        return self._fernet.encrypt(secret.encode()).decode()

    def unseal(self, sealed: str) -> str:
        return self._fernet.decrypt(sealed).decode()


def read_or_create(path: Path, content: str) -> str:
    """The file's text. If several processes find it missing, they all end up with the same one."""
    if not path.exists():
        draft = path.with_name(f".{path.name}.{os.getpid()}")
        with open(draft, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        try:
            path.hardlink_to(draft)
        except FileExistsError:
            pass
        finally:
            draft.unlink()
    return path.read_text().strip()
