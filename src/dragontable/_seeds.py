"""Seeds that follow from others, and do not lead back to them."""

import hashlib


def hashed_seed(words: str, *, size: int = 6) -> int:
    """`size` is in bytes. Six are still a whole number in JavaScript."""
    return int.from_bytes(hashlib.blake2b(words.encode(), digest_size=size).digest())
