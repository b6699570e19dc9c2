from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import StringConstraints

from staffroom_cloud.features.identity.tables import Role
from staffroom_cloud.kit.schemas import In, Label, Name, Out, TimeZone
from staffroom_shared.wire.policy import Level, Risk

Email = Annotated[
    str,
    StringConstraints(strip_whitespace=True, to_lower=True, max_length=254, pattern=r"^[^\s@\x00]+@[^\s@\x00]+$"),
]
Password = Annotated[str, StringConstraints(min_length=8, max_length=1024)]
Secret = Annotated[str, StringConstraints(max_length=1024)]


class Newcomer(In):
    name: Name
    email: Email
    timezone: TimeZone = "UTC"


class NewAccount(Newcomer):
    password: Password


class Setup(NewAccount):
    setup_token: Secret
    company: Name


class SetupState(Out):
    needed: bool


class Login(In):
    email: Email
    password: Secret


class Token(Out):
    token: str


class SignInOut(Out):
    id: UUID
    label: str
    """The browser or program that signed in."""
    created_at: datetime
    current: bool


class NewTenant(In):
    name: Name
    admin: NewAccount


class CompanyOut(Out):
    id: UUID
    name: str
    is_sample: bool
    floor: dict[Risk, Level]


class TenantOut(Out):
    id: UUID
    name: str
    is_sample: bool
    people: int
    agents: int
    created_at: datetime


class CompanyChange(In):
    name: Name = ""
    floor: dict[Risk, Level] = {}


class Position(In):
    title: Label = ""
    department_id: UUID | None = None
    manager_id: UUID | None = None


class NewPerson(NewAccount, Position):
    role: Role = Role.MEMBER


class PersonChange(Position):
    """What is left out stays as it is."""

    name: Name = ""
    role: Role = Role.MEMBER
    disabled: bool = False
    """Offboards them with no successor, or reinstates them."""


class PersonOut(Out):
    id: UUID
    name: str
    email: str
    role: Role
    title: str
    department_id: UUID | None
    manager_id: UUID | None
    timezone: str
    disabled: bool


class ListedPerson(PersonOut):
    manager_name: str | None


class Me(PersonOut):
    company: CompanyOut


class MyChange(In):
    name: Name = ""
    timezone: TimeZone = "UTC"


class PasswordChange(In):
    current_password: Secret
    new_password: Password


class NewInvitation(In):
    email: Email
    role: Role = Role.MEMBER


class InvitationOut(Out):
    id: UUID
    email: str
    role: Role
    expires_at: datetime
    link: str | None = None
    """Given once, when the invitation is made."""


class InvitationToken(In):
    token: Secret


class InvitationPreview(Out):
    company: str
    email: str


class Acceptance(InvitationToken):
    name: Name
    password: Password
    timezone: TimeZone = "UTC"
