"""The link that leads to a table."""

import re
from random import SystemRandom
from typing import NamedTuple

USUAL_PORT = 7766
LETTERS, CODE_LENGTH = "23456789abcdefghjkmnpqrstuvwxyz", 6
"""None that can be taken for another."""
LINK = re.compile(r"(?:http://)?([a-z0-9._-]{1,253}|\[[0-9a-f:]{2,45}\]):([0-9]{1,5})/([a-z0-9]{1,20})/?")


class Link(NamedTuple):
    host: str
    port: int
    code: str

    @staticmethod
    def read(typed: str) -> "Link | None":
        found = LINK.fullmatch("".join(typed.split()).lower())
        return (
            Link(found[1].strip("[]"), int(found[2]), found[3])
            if found and 0 < int(found[2]) < 2**16
            else None
        )

    @property
    def place(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def __str__(self) -> str:
        return f"http://{self.place}/{self.code}"


def new_code() -> str:
    return "".join(SystemRandom().choice(LETTERS) for _ in range(CODE_LENGTH))
