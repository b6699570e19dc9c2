"""Sends through the server's SMTP relay, never in the clear."""

import smtplib
import ssl
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from urllib.parse import unquote, urlsplit

from staffroom_cloud.kit.settings import Settings

TIMEOUT_SECONDS = 20


def send(settings: Settings, to: str, subject: str, body: str) -> None:
    """Blocks. Every failure is an OSError."""
    assert settings.smtp_url
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = settings.mail_from, to, subject
    message["Date"], message["Auto-Submitted"] = formatdate(), "auto-generated"
    message["Message-ID"] = make_msgid(domain=urlsplit(settings.public_url or "").hostname)
    message.set_content(body, cte="quoted-printable")

    url, tls = urlsplit(settings.smtp_url.get_secret_value()), ssl.create_default_context()
    host = url.hostname or ""
    with (
        smtplib.SMTP_SSL(host, url.port or 465, timeout=TIMEOUT_SECONDS, context=tls)
        if url.scheme == "smtps"
        else smtplib.SMTP(host, url.port or 587, timeout=TIMEOUT_SECONDS)
    ) as relay:
        if url.scheme == "smtp":
            relay.starttls(context=tls)
        if url.username:
            relay.login(unquote(url.username), unquote(url.password or ""))
        relay.send_message(message, to_addrs=[to])
