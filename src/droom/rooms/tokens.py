"""The secrets that stand for a member. Only their digests are stored."""

import secrets
from base64 import urlsafe_b64encode
from hashlib import blake2b


def new_token() -> str:
    return secrets.token_urlsafe(18)


def digest(token: str) -> str:
    """Tokens are random and long, so a fast hash with no salt is enough."""
    hashed = blake2b(token.encode(errors="replace"), digest_size=18).digest()
    return urlsafe_b64encode(hashed).decode()
