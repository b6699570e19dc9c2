"""A real SMTP server on this machine, which takes mail only over TLS and after a login."""

import email.policy
import ipaddress
import re
import ssl
from datetime import UTC, datetime, timedelta
from email import message_from_bytes

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.kit.server import free_port
from tests.kit.waiting import eventually


def _self_signed(folder):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=Test relay")
    now, day, pem = datetime.now(UTC), timedelta(days=1), serialization.Encoding.PEM
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False)
        .sign(key, hashes.SHA256())
    )
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (folder / "relay.pem").write_bytes(certificate.public_bytes(pem) + private)
    return str(folder / "relay.pem")


def link_in(letter):
    return re.search(r"http\S+", letter.get_content())[0]


class Mailbox:
    def __init__(self, folder, tls="starttls"):
        self.letters = []
        self.certificate = _self_signed(folder)
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(self.certificate)
        options = {
            "starttls": {"tls_context": context, "require_starttls": True, "auth_required": True},
            "implicit": {"ssl_context": context, "auth_require_tls": False},
            None: {"auth_require_tls": False},
        }[tls]
        self._server = Controller(self, "127.0.0.1", free_port(), authenticator=self._check_login, **options)
        self.url = f"{'smtps' if tls == 'implicit' else 'smtp'}://staffroom:p%40ss@127.0.0.1:{self._server.port}"

    def __enter__(self):
        self._server.start()
        return self

    def __exit__(self, *_):
        self._server.stop()

    @staticmethod
    def _check_login(_server, _session, _envelope, _mechanism, given):
        return AuthResult(success=(given.login, given.password) == (b"staffroom", b"p@ss"), handled=False)

    async def handle_DATA(self, _server, _session, envelope):
        if envelope.rcpt_tos[0].startswith("bounce"):
            return "550 No such mailbox"
        self.letters.append(message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def to(self, address):
        return [letter for letter in self.letters if letter["To"] == address]

    async def first_to(self, address):
        return (await eventually(lambda: self.to(address)))[0]
