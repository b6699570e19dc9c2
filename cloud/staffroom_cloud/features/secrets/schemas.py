import re
from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, Field, StringConstraints

from staffroom_cloud.kit.outbound import ascii_host
from staffroom_cloud.kit.schemas import In, Label, Out


def _host(typed: str) -> str:
    """People paste a whole address as often as a host."""
    before, wildcard, rest = typed.strip().rpartition("://")[2].rpartition("*.")
    host = ascii_host(rest)
    if before or not re.fullmatch(r"[\w.:-]+", host) or (wildcard and not re.search(r"\.[a-z][\w-]*$", host)):
        raise ValueError("give a host such as api.example.com or *.example.com")
    return wildcard + host


def _name(typed: str) -> str:
    if not re.fullmatch(r"[A-Za-z]\w{0,63}", typed.strip(), re.ASCII):
        raise ValueError("use up to 64 letters, digits and underscores, such as CRM_TOKEN")
    return typed.strip().upper()


def _value(typed: str) -> str:
    if not typed.isprintable():
        raise ValueError("give it on one line, without invisible characters")
    return typed


Host = Annotated[str, StringConstraints(max_length=2000), AfterValidator(_host)]
Hosts = Annotated[list[Host], Field(min_length=1, max_length=50), AfterValidator(lambda hosts: sorted(set(hosts)))]
# A shorter one would turn up by chance in what servers answer, and the gaps would give it away.
Value = Annotated[str, StringConstraints(strip_whitespace=True, min_length=6, max_length=8192), AfterValidator(_value)]
AgentIds = Annotated[list[UUID], Field(max_length=1000)]


class NewSecret(In):
    name: Annotated[str, AfterValidator(_name)]
    value: Value
    hosts: Hosts
    description: Label = ""
    """The model sees it."""
    agent_ids: AgentIds = []
    for_all_agents: bool = False


class SecretChange(In):
    value: Value = ""
    """Left out, it stays as it is. Other hosts need it again."""
    hosts: Hosts = []
    description: Label = ""
    agent_ids: AgentIds = []
    for_all_agents: bool = False


class SecretOut(Out):
    id: UUID
    name: str
    description: str
    hosts: list[str]
    agent_ids: list[UUID]
    for_all_agents: bool
    updated_at: datetime
