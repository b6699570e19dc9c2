"""OpenID Connect providers on this machine."""

import base64
import hashlib
import json
import threading
import time
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

from joserfc import jwt
from joserfc.jwk import ECKey
from oidc_provider_mock import app
from werkzeug import Request, Response
from werkzeug.serving import make_server

CLIENT = {"client_id": "staffroom", "client_secret": "the-client-secret"}


@contextmanager
def _serving(application):
    server = make_server("127.0.0.1", 0, application, threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}"
    server.shutdown()
    server.server_close()


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


class Provider:
    """The oidc-provider-mock package."""

    def __init__(self, issuer):
        self.issuer = issuer

    @classmethod
    @contextmanager
    def running(cls):
        with _serving(app(require_nonce=True)) as issuer:
            yield cls(issuer)

    async def serves(self, admin, **settings):
        """The company's code."""
        return (await admin.put("/sso", issuer=self.issuer, **CLIENT | settings))["provider"]["company_code"]

    async def knows(self, office, subject, **claims):
        (await office.http.put(f"{self.issuer}/users/{subject}", json=claims)).raise_for_status()

    async def authorizes(self, office, departure, subject, **claims):
        """What the browser then sends to Staffroom."""
        await self.knows(office, subject, **claims)
        back = await office.http.post(departure["url"], data={"sub": subject})
        return query_of(back.headers["location"]) | {"attempt": departure["attempt"]}

    async def signs_in(self, office, company_code, subject, **claims):
        """The id of whoever is then signed in, or the code of the refusal."""
        departure = await office.nobody.post("/auth/sso/start", company_code=company_code)
        return await finish(office, await self.authorizes(office, departure, subject, **claims))


async def finish(office, body):
    reply = await office.nobody.request("POST", "/auth/sso/finish", body, headers={"x-forwarded-for": office.address})
    if reply.is_error:
        return reply.json()["code"]
    me = await office.nobody.request("GET", "/me", headers={"authorization": f"Bearer {reply.json()['token']}"})
    return me.json()["id"]


class ScriptedProvider(Provider):
    """For what the package cannot do: check PKCE, change its key, and sign a token that is wrong."""

    def __init__(self):
        self.key = self.published = self.new_key()
        self.metadata, self.userinfo = {}, {}
        self.sign = lambda claims: jwt.encode({"alg": "ES256", "kid": self.key.kid}, claims, self.key)

    @staticmethod
    def new_key():
        return ECKey.generate_key("P-256", auto_kid=True)

    @classmethod
    @contextmanager
    def running(cls):
        provider = cls()
        with _serving(Request.application(provider._answer)) as provider.issuer:
            yield provider

    async def authorizes(self, office, departure, subject, **claims):
        self.asked = query_of(departure["url"])
        usual = {"iss": self.issuer, "aud": "staffroom", "exp": int(time.time()) + 60, "nonce": self.asked["nonce"]}
        self.claims = {name: value for name, value in (usual | {"sub": subject} | claims).items() if value is not None}
        return {"code": "a-code", "state": self.asked["state"], "attempt": departure["attempt"]}

    def _answer(self, request):
        names = ("authorization_endpoint", "token_endpoint", "jwks_uri", "userinfo_endpoint")
        answers = {
            "/token_endpoint": lambda: self._tokens(request),
            "/jwks_uri": lambda: {"keys": [self.published.as_dict(private=False)]},
            "/userinfo_endpoint": lambda: self.userinfo,
        }
        metadata = {"issuer": self.issuer} | {name: f"{self.issuer}/{name}" for name in names} | self.metadata
        answer = answers.get(request.path, lambda: metadata)()
        return Response(json.dumps(answer), 400 if "error" in answer else 200)

    def _tokens(self, request):
        secret = request.authorization.password if request.authorization else request.form["client_secret"]
        digest = hashlib.sha256(request.form["code_verifier"].encode()).digest()
        if secret != CLIENT["client_secret"]:
            return {"error": "invalid_client"}
        if base64.urlsafe_b64encode(digest).decode().rstrip("=") != self.asked["code_challenge"]:
            return {"error": "invalid_grant"}
        return {"id_token": self.sign(self.claims), "access_token": "an-access-token"}
