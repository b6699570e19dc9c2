from uuid import UUID

from sqlalchemy import ARRAY, ForeignKey, Text
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.kit.tables import CURRENT_TENANT, TenantTable


class SignInProvider(TenantTable):
    """A company's OpenID Connect provider."""

    __tablename__ = "sign_in_providers"

    tenant_id: Mapped[UUID] = mapped_column(primary_key=True, server_default=CURRENT_TENANT)
    company_code: Mapped[str] = mapped_column(unique=True)
    """Leads the sign-in page here. It is random, because another company could claim a name or a domain."""
    issuer: Mapped[str]
    client_id: Mapped[str]
    sealed_secret: Mapped[str]
    chosen_by: Mapped[UUID] = mapped_column(ForeignKey(Person.id))
    joining_domains: Mapped[list[str]] = mapped_column(ARRAY(Text))
    """Someone with a verified address in one of these gets an account at their first sign-in."""
    required: Mapped[bool]
    """Only admins may use a password."""
