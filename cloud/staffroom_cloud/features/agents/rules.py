"""What binds every agent of a company, beside its floor by class."""

from importlib.resources import files
from typing import Literal, Self

from pydantic import BaseModel

from staffroom_cloud.features.identity.tables import Tenant
from staffroom_shared.wire.policy import Level, Risk

DEFAULT_INSTRUCTIONS = (files(__package__) / "instructions.md").read_text("utf-8").strip()


class CompanyRules(BaseModel):
    """As `Tenant.rules` stores them."""

    version: Literal[1] = 1
    tool_floor: dict[str, Level] = {}
    needs_manager: list[Risk] = []
    instructions: str | None = None
    """None follows the default."""

    @classmethod
    def of(cls, tenant: Tenant) -> Self:
        return cls.model_validate(tenant.rules)

    @property
    def text(self) -> str:
        return DEFAULT_INSTRUCTIONS if self.instructions is None else self.instructions
