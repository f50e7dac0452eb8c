"""Statements on the path of every guess, compiled once and handed straight to the driver.

SQLAlchemy's bookkeeping for one execution costs several times what SQLite spends on it.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

Values = Mapping[str, object]


class Prepared:
    """Only for numbers, text and booleans, which are not converted: SQLite's booleans are 0 or 1.

    `build` makes the statement for the dialect of that name.
    """

    def __init__(self, build: Callable[[str], Any]) -> None:
        self._build = build
        self._compiled: dict[str, tuple[str, Values]] = {}

    def rows(self, db: Connection, **values: object) -> list[tuple[Any, ...]]:
        return self.run(db, [values])

    def run(self, db: Connection, each: Sequence[Values]) -> list[tuple[Any, ...]]:
        sql, constants = self._compiled.get(db.dialect.name) or self._compile(db)
        parameters = [{**constants, **values} for values in each]
        cursor, driver_error = db.connection.cursor(), db.dialect.loaded_dbapi.Error
        try:
            if len(parameters) > 1:
                cursor.executemany(sql, parameters)
            else:
                cursor.execute(sql, parameters[0])
            return list(cursor.fetchall()) if cursor.description else []
        except driver_error as error:
            raise DBAPIError.instance(sql, None, error, driver_error) from error
        finally:
            cursor.close()

    def _compile(self, db: Connection) -> tuple[str, Values]:
        name = db.dialect.name
        dialect = sqlite.dialect(paramstyle="named") if name == "sqlite" else db.dialect
        compiled = self._build(name).compile(dialect=dialect)
        constants = {key: value for key, value in compiled.params.items() if value is not None}
        self._compiled[name] = str(compiled), constants
        return self._compiled[name]
