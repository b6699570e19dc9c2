"""Checks an ID token. Imported at the first sign-in."""

from typing import Any, cast

from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import KeySet, KeySetSerialization
from joserfc.jws import JWSRegistry

from staffroom_cloud.features.identity.providers import SignInProvider
from staffroom_cloud.features.sso.oidc import Profile
from staffroom_cloud.kit.errors import Forbidden

CLOCK_SKEW_SECONDS = 120

# Providers add headers of their own.
_SIGNATURES = JWSRegistry(
    algorithms=[family + bits for family in ("RS", "PS", "ES") for bits in ("256", "384", "512")],
    strict_check_header=False,
)


def read(id_token: str, keys: list[dict[str, Any]], provider: SignInProvider, nonce: str) -> Profile:
    expected = jwt.JWTClaimsRegistry(
        leeway=CLOCK_SKEW_SECONDS,
        iss={"essential": True, "value": provider.issuer},
        aud={"essential": True, "value": provider.client_id},
        azp={"value": provider.client_id},
        nonce={"essential": True, "value": nonce},
        exp={"essential": True},
    )
    try:
        key_set = KeySet.import_key_set(cast(KeySetSerialization, {"keys": keys}))
        claims = jwt.decode(id_token, key_set, registry=_SIGNATURES).claims
        expected.validate(claims)
        return Profile.model_validate(claims)
    except JoseError as cause:
        raise Forbidden("sso_token", f"The provider's ID token was refused ({cause}).") from cause
    except (ValueError, TypeError, KeyError) as cause:
        raise Forbidden("sso_token", "The provider's ID token or keys are malformed.") from cause
