"""Brings a database to this release's schema, once however many processes start together."""

import contextlib
import time
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, OperationalError

from bot.errors import ConfigError
from bot.store.engine import LOCK_SECONDS, describe, transaction

MIGRATIONS = Path(__file__).with_name("migrations")
REVISIONS = sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))
MIGRATION_LOCK = 0x626F67676C65  # any number that every release agrees on


def revision_of(db: Connection) -> str | None:
    """The database's schema version: None if it is new, and `ConfigError` if it is too new."""
    if not sa.inspect(db).has_table("alembic_version"):
        return None
    revision: str | None = db.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in REVISIONS:
        raise ConfigError(
            f"The database {describe(db.engine.url)} was written by a newer release (schema "
            f"{revision}) and was left untouched: upgrade boggle-bot, or restore a backup."
        )
    return revision


def bring_up_to_date(engine: Engine, target: str = REVISIONS[-1]) -> None:
    sqlite = engine.dialect.name == "sqlite"
    try:
        if sqlite:
            Path(engine.url.database or "").parent.mkdir(parents=True, exist_ok=True)
        with engine.connect() as db:
            current = revision_of(db)
            if sqlite:
                _use_write_ahead_log(db)
        if current != target:
            with transaction(engine) as db:
                if not sqlite:
                    db.execute(sa.text("SET LOCAL lock_timeout = 0"))
                    db.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
                _migrate(db, target)
    except (DBAPIError, OSError) as error:
        cause = str(getattr(error, "orig", error)).strip().splitlines()[0]
        raise ConfigError(
            f"The database {describe(engine.url)} cannot be opened ({cause}): "
            "make it reachable and writable, or change BOGGLE_DATABASE_URL."
        ) from error


def _use_write_ahead_log(db: Connection) -> None:
    # SQLite does not wait for a lock to change this mode, and another process may be starting.
    give_up = time.monotonic() + LOCK_SECONDS
    while time.monotonic() < give_up:
        with contextlib.suppress(OperationalError):
            db.exec_driver_sql("PRAGMA journal_mode=WAL")
            return
        time.sleep(0.1)
    db.exec_driver_sql("PRAGMA journal_mode=WAL")


def _migrate(db: Connection, target: str) -> None:
    # Imported here because most starts have nothing to migrate, and Alembic is large.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, target)
