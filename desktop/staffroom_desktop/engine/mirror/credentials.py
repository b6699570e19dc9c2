"""Recognises credentials, which are never uploaded."""

import codecs
import re

OVERLAP_BYTES = 1024
"""More than it takes to recognise any token."""

_NAMES = re.compile(
    r"""
    \.env(rc)? | \.env[._-](?!(.*\.)?(example|sample|template|dist)$).+ | .+\.env
    | id_(rsa|dsa|ecdsa|ed25519)(_sk)? | .+\.(p12|pfx|ppk|jks|keystore|kdbx|keychain|keychain-db|tfstate)
    | \.(ssh|gnupg|aws|azure|kube|password-store)
    | [._]netrc | \.(pgpass|pypirc|htpasswd|git-credentials|vault-token)
    """,
    re.VERBOSE | re.IGNORECASE,
)

# Each starts at one fixed character and looks behind it. A search for that is many times faster than for alternatives.
_TOKENS = [
    re.compile(pattern, re.VERBOSE)
    for pattern in (
        rb"""-(?:
            (?<=-----)BEGIN\ (?P<private_key>[A-Z0-9\ ]{0,20}PRIVATE\ KEY)
            | (?<=\bsk-)(?P<model_API_key>(?=[\w-]{0,200}\d)(?:(?:proj|ant|or|svcacct|admin)-[\w-]{32}|[A-Za-z0-9]{32}))
            | (?<=\bxox[abeprs]-)(?P<Slack_token>\d[\w-]{18})
            | (?<=\bglpat-)(?P<GitLab_token>[\w-]{20})
            | (?<=\bpypi-)(?P<PyPI_token>AgE[\w-]{50})
        )""",
        rb"""_(?:
            (?<=\bgh[pousr]_)(?P<GitHub_token>[A-Za-z0-9]{36})
            | (?<=\bgithub_pat_)(?P<GitHub_access_token>\w{50})
            | (?<=\b[sr]k_live_)(?P<Stripe_key>[A-Za-z0-9]{20})
            | (?<=\bsr[tki]_)(?P<Staffroom_key>(?=[\w-]{0,42}[A-Z])[\w-]{43}(?![\w-]))
            | (?<=\bnpm_)(?P<token_for_npm>[A-Za-z0-9]{36})
            | (?<=\bhf_)(?P<Hugging_Face_token>[A-Za-z]{34}\b)
        )""",
        rb"""A(?<![\w+/]A)(?:
            (?P<key_for_AWS>[KS]IA[A-Z0-9]{16}\b)
            | (?P<Google_API_key>Iza[\w-]{35}(?![\w-]))
            | (?P<key_for_age>GE-SECRET-KEY-1[A-Z0-9]{58})
        )""",
    )
]


def is_credential_name(name: str) -> bool:
    return _NAMES.fullmatch(name) is not None


def is_text(start: bytes) -> bool:
    return start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" not in start[:8000]


def token_in(text: bytes) -> str | None:
    """The kind of token that it holds, never the token."""
    # Tokens are ASCII, so this finds them in UTF-16 too.
    text = text.replace(b"\0", b"")
    for pattern in _TOKENS:
        if match := pattern.search(text):
            return str(match.lastgroup).replace("_", " ")
    return None
