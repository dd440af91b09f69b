"""Describes a student's values for the checker, which reads them in value.rs."""

from __future__ import annotations

import json
from collections.abc import Iterator
from enum import Enum
from itertools import islice

# No right answer is larger than this, and a wrong one may hold itself.
MAX_ITEMS = 20
MAX_DEPTH = 3
MAX_LENGTH = 2_000
MAX_NUMBER = 2**53

COLLECTIONS = ((list, "list"), (tuple, "tuple"), (set, "set"), (frozenset, "set"))


def as_json(value: object) -> str:
    return json.dumps(describe(value, MAX_DEPTH))


def describe(value: object, depth: int) -> object:
    if value is None:
        return "none"
    if isinstance(value, Enum):
        return {"constant": {"class": type(value).__name__, "name": value.name}}
    if isinstance(value, str):
        return {"text": encodable(value)}
    if isinstance(value, bool):
        return {"bool": value}
    if isinstance(value, (int, float)) and abs(value) < MAX_NUMBER and value % 1 == 0:
        return {"number": int(value)}
    for kind, name in COLLECTIONS:
        if isinstance(value, kind) and depth > 0:
            items = islice(value, MAX_ITEMS)
            return {name: [describe(item, depth - 1) for item in items]}
    # NumPy has booleans and numbers of its own, which equal Python's.
    if hasattr(value, "item") and getattr(value, "ndim", None) == 0:
        return describe(value.item(), depth)
    if isinstance(value, Iterator) or type(value).__repr__ is object.__repr__:
        # Its own text holds an address, which differs each time.
        return {"other": f"<{type(value).__name__} object>"}
    return {"other": encodable(repr(value))}


def encodable(text: str) -> str:
    return text[:MAX_LENGTH].encode(errors="replace").decode()


def cells(game: object) -> str | None:
    """The first list of 9, 3 by 3 or 4 by 4, row by row between commas. The last is used from 1."""
    for field in getattr(game, "__dict__", {}).values():
        if not isinstance(field, list):
            continue
        size = len(field)
        if size in (3, 4) and all(is_row(row, size) for row in field):
            field = [cell for row in field[-3:] for cell in row[-3:]]
        if len(field) == 9:
            return "".join(f"{name_of(cell)}," for cell in field)
    return None


def is_row(row: object, size: int) -> bool:
    return isinstance(row, list) and len(row) == size


def name_of(cell: object) -> str:
    if isinstance(cell, Enum):
        return cell.name
    return "null" if cell is None else encodable(str(cell))
