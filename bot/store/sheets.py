"""The finds and hints of rounds."""

import functools
from collections.abc import Iterable, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Connection

from bot.store.prepared import Prepared
from bot.store.tables import finds, hints, rounds
from core.game.mode import Mode
from core.game.sheet import Find, Sheet

_FINDS = sa.select(*(finds.c[field] for field in Find._fields))
_OF_ROUND = _FINDS.where(finds.c.round_id == sa.bindparam("round"))
_OF_SHEET = _OF_ROUND.where(finds.c.owner_id == sa.bindparam("owner"))
_IN_ORDER = Prepared(lambda _: _OF_ROUND.order_by(finds.c.found_at, finds.c.word))
_ADD = Prepared(lambda _: sa.insert(finds))
_TALLY = Prepared(
    lambda _: _OF_SHEET.with_only_columns(
        sa.func.sum(finds.c.points).filter(finds.c.player_id == sa.bindparam("player")),
        sa.func.count(),
    )
)
_HINTS = Prepared(
    lambda _: (
        sa.select(hints.c.word, hints.c.level)
        .filter_by(round_id=sa.bindparam("round"), owner_id=sa.bindparam("owner"))
        .order_by(hints.c.level)
    )
)


@functools.lru_cache(128)
def _of_words(count: int) -> Prepared:
    words = [sa.bindparam(f"word{place}", type_=sa.Text) for place in range(count)]
    return Prepared(lambda _: _OF_SHEET.where(finds.c.word.in_(words)))


def load(db: Connection, round_id: int, owner_id: int) -> Sheet:
    """One sheet of a round."""
    sheet = {"round": round_id, "owner": owner_id}
    return Sheet(map(_find, db.execute(_OF_SHEET, sheet)), dict(_HINTS.rows(db, **sheet)))


def load_part(
    db: Connection, round_id: int, owner_id: int, words: Sequence[str], *, hinted: bool
) -> Sheet:
    """What a sheet has on these words. The whole of one can have a hundred thousand finds."""
    sheet = {"round": round_id, "owner": owner_id}
    asked = {f"word{place}": word for place, word in enumerate(words)}
    rows = _of_words(len(words)).rows(db, **sheet, **asked)
    return Sheet(map(_find, rows), dict(_HINTS.rows(db, **sheet)) if hinted else None)


def tally(db: Connection, round_id: int, owner_id: int, player_id: int) -> tuple[int, int]:
    """A player's points on a sheet, and how many words it has from everybody."""
    ((points, found),) = _TALLY.rows(db, round=round_id, owner=owner_id, player=player_id)
    return points or 0, found


def add_finds(
    db: Connection, round_id: int, owner_id: int, added: Iterable[Find], now: float
) -> None:
    where = {"round_id": round_id, "owner_id": owner_id, "found_at": now}
    _ADD.run(db, [find._asdict() | where for find in added])


def add_hint(
    db: Connection, round_id: int, owner_id: int, request_id: int, word: str, level: int
) -> None:
    key = {"round_id": round_id, "owner_id": owner_id, "request_id": request_id}
    if db.execute(sa.select(hints).filter_by(**key)).first() is None:
        db.execute(sa.insert(hints).values(**key, word=word, level=level))


def all_finds(db: Connection, round_id: int) -> list[Find]:
    """Everybody's finds, oldest first."""
    return [_find(row) for row in _IN_ORDER.rows(db, round=round_id)]


def last_find_at(db: Connection, round_id: int) -> float | None:
    latest = sa.select(sa.func.max(finds.c.found_at)).where(finds.c.round_id == round_id)
    found_at: float | None = db.scalar(latest)
    return found_at


def cancel(db: Connection, round_id: int, words: set[str]) -> None:
    change = sa.update(finds).filter_by(round_id=round_id, word=sa.bindparam("shared"))
    if words:
        db.execute(change.values(cancelled=True), [{"shared": word} for word in words])


def best_word(db: Connection, server_id: int, player_id: int) -> tuple[str, int, str] | None:
    """A player's best word on this server's dealt boards, with its points and its language."""
    no_secret = rounds.c.ended_at.is_not(None) | (rounds.c.mode == Mode.OPEN.value)
    query = (
        sa.select(finds.c.word, finds.c.points, rounds.c.language)
        .join_from(finds, rounds)
        .where(finds.c.player_id == player_id, ~finds.c.cancelled, no_secret)
        .where(rounds.c.server_id == server_id, rounds.c.difficulty.is_not(None))
        .order_by(finds.c.points.desc(), sa.func.length(finds.c.word).desc(), finds.c.found_at)
    )
    row = db.execute(query.limit(1)).first()
    return (row.word, row.points, row.language) if row else None


def _find(row: Sequence[Any]) -> Find:
    return Find._make((*row[:-1], bool(row[-1])))
