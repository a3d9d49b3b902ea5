"""The secrets that let people into a room. None is stored as it is."""

import secrets
from base64 import urlsafe_b64encode
from hashlib import blake2b


def new_token() -> str:
    return secrets.token_urlsafe(18)


def digest(token: str) -> str:
    """Tokens are random and long, so a fast hash with no salt is enough."""
    hashed = blake2b(token.encode(errors="replace"), digest_size=18).digest()
    return urlsafe_b64encode(hashed).decode()


def derived_token(room_key: bytes, purpose: bytes, number: int) -> str:
    """One that needs no storing, and so is the same each time that it is asked for."""
    hashed = blake2b(number.to_bytes(8), key=room_key, person=purpose, digest_size=18).digest()
    return urlsafe_b64encode(hashed).decode()
