import os
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs
from pydantic import Field, SecretStr, ValidationInfo, field_validator
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, SettingsConfigDict

_READ_ELSEWHERE = ("sandbox", "sandbox_image", "desktop_dir", "api_key")


class Settings(BaseSettings):
    """Each is read from the environment as STAFFROOM_<NAME>."""

    model_config = SettingsConfigDict(env_prefix="STAFFROOM_", env_ignore_empty=True, hide_input_in_errors=True)

    data_dir: Path = platformdirs.user_data_path("staffroom", appauthor=False)
    database_url: SecretStr | None = None
    secret_key: SecretStr | None = Field(default=None, min_length=32)
    setup_token: SecretStr | None = None
    public_url: str | None = Field(default=None, pattern=r"^https?://[^/\s]+/?$")
    listening_at: str | None = None
    """Set at start. Links made outside a request use it when there is no `public_url`."""
    mail_from: str | None = Field(default=None, pattern=r"^[^\r\n]*[^\s@]@[^\s@]+$")
    smtp_url: SecretStr | None = None
    """`smtp://user:password@host:587`, which must offer STARTTLS, or `smtps://user:password@host:465`."""
    allowed_hosts: list[str] = []
    """Private hosts, each as `host` or `host:port`, that companies' models, MCP servers and employees may reach."""
    chromium: str | None = None
    """The browser that employees drive. Left out, it is looked for on PATH."""
    local_models: dict[str, str] = {
        "ollama": "http://127.0.0.1:11434/v1",
        "lmstudio": "http://127.0.0.1:1234/v1",
        "llamacpp": "http://127.0.0.1:8080/v1",
    }
    """Where set-up looks for a model server on this machine, by provider."""
    password_megabytes: int = Field(default=64, ge=1, le=4096)
    """The memory that Argon2 spends on a new password's hash, and so on each guess at it."""
    lease_seconds: float = Field(default=300, gt=0)
    """How long an external agent has to report a polled message before it gets it again."""
    presence_grace_seconds: float = Field(default=15, gt=0)
    """How long after a long poll's end the next may come before its device counts as away."""

    @field_validator("smtp_url")
    @classmethod
    def _can_send_mail(cls, url: SecretStr | None, others: ValidationInfo) -> SecretStr | None:
        if url and not _is_mail_server(url.get_secret_value()):
            raise PydanticCustomError("url", "Write it as smtp://user:password@host:587, or with smtps://")
        if url and not (others.data.get("mail_from") and others.data.get("public_url")):
            raise PydanticCustomError("alone", "It needs STAFFROOM_MAIL_FROM and STAFFROOM_PUBLIC_URL too")
        return url


def _is_mail_server(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("smtp", "smtps") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def unknown_variables() -> list[str]:
    """A misspelt or retired setting would otherwise be ignored without a word."""
    known = {f"STAFFROOM_{name.upper()}" for name in (*Settings.model_fields, *_READ_ELSEWHERE)}
    return sorted(name for name in os.environ if name.upper().startswith("STAFFROOM_") and name.upper() not in known)
