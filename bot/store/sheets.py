"""The finds and hints of rounds."""

from collections.abc import Iterable

import sqlalchemy as sa
from sqlalchemy import Connection

from bot.store.tables import finds, hints, rounds
from core.game.mode import Mode
from core.game.sheet import Find, Sheet

_FINDS = sa.select(*(finds.c[field] for field in Find._fields))
_OF_ROUND = _FINDS.where(finds.c.round_id == sa.bindparam("round"))
_OF_SHEET = _OF_ROUND.where(finds.c.owner_id == sa.bindparam("owner"))
_IN_ORDER = _OF_ROUND.order_by(finds.c.found_at, finds.c.word)
_ADD = sa.insert(finds)


def load(db: Connection, round_id: int, owner_id: int, *, hinted: bool = True) -> Sheet:
    """One sheet of a round. `hinted=False` spares a query where no hint has been given."""
    rows = db.execute(_OF_SHEET, {"round": round_id, "owner": owner_id}).all()
    levels: dict[str, int] = {}
    if hinted:
        given = sa.select(hints.c.word, hints.c.level).order_by(hints.c.level)
        given = given.filter_by(round_id=round_id, owner_id=owner_id)
        levels = {row.word: row.level for row in db.execute(given)}
    return Sheet(map(Find._make, rows), levels)


def add_finds(
    db: Connection, round_id: int, owner_id: int, added: Iterable[Find], now: float
) -> None:
    where = {"round_id": round_id, "owner_id": owner_id, "found_at": now}
    db.execute(_ADD, [find._asdict() | where for find in added])


def add_hint(
    db: Connection, round_id: int, owner_id: int, request_id: int, word: str, level: int
) -> None:
    key = {"round_id": round_id, "owner_id": owner_id, "request_id": request_id}
    if db.execute(sa.select(hints).filter_by(**key)).first() is None:
        db.execute(sa.insert(hints).values(**key, word=word, level=level))


def all_finds(db: Connection, round_id: int) -> list[Find]:
    """Everybody's finds, oldest first."""
    return [Find._make(row) for row in db.execute(_IN_ORDER, {"round": round_id})]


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
