from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from staffroom_cloud.kit.outbound import ascii_host
from staffroom_cloud.kit.schemas import In, Label, Name, Out, TimeZone


def _domain(typed: str) -> str:
    host = ascii_host(typed.removeprefix("@"))
    if "." not in host or not host.replace(".", "").replace("-", "").isalnum():
        raise ValueError("write a domain, such as example.com")
    return host


_Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000, pattern=r"^[^\x00-\x1f]+$")]
_Opaque = Annotated[str, StringConstraints(max_length=8000)]


class ProviderSettings(In):
    issuer: _Line
    client_id: Name
    client_secret: _Line | None = None
    """Left out, the saved one stays, unless the issuer or the client changes."""
    joining_domains: Annotated[list[Annotated[Name, AfterValidator(_domain)]], Field(max_length=100)] = []
    required: bool = False


class SsoProviderOut(Out):
    issuer: str
    client_id: str
    joining_domains: list[str]
    required: bool
    company_code: str
    link: str


class SignInSettings(Out):
    provider: SsoProviderOut | None
    redirect_uri: str
    sends_mail: bool


class WaysIn(Out):
    mail: bool
    """Whether a reset link can be asked for by e-mail."""
    sso: bool
    """Whether single sign-on starts without a company code."""
    company_codes: bool
    """Whether this server has several companies, so that single sign-on needs a code."""


class MyWaysIn(Out):
    has_password: bool
    may_use_password: bool


class CompanyCode(In):
    company_code: Label = ""


class ProviderPreview(Out):
    company: str
    host: str


class Departure(Out):
    url: str
    attempt: str
    """For the browser to keep, and to send back with what the provider gives it."""


class Return(In):
    attempt: _Opaque
    state: _Opaque
    code: _Opaque
    iss: _Opaque | None = None
    """Some providers name themselves here (RFC 9207)."""
    timezone: TimeZone = "UTC"
    """For an account that this sign-in creates."""


class SsoTestResult(Out):
    subject: str
    email: str | None
    verified: bool
