"""Settings: `config.toml`, overridden by the environment."""

import difflib
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import platformdirs
from pydantic import AliasChoices, Field, SecretStr, ValidationError
from pydantic import field_validator as validates
from pydantic import model_validator as validates_whole
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.errors import ConfigError
from core.errors import InputError
from core.text import decode

DEFAULT_FILE = Path("config.toml")

_FIXES = {
    "discord_token": "set it to the bot's token, as text",
    "database_url": "use sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME",
    "shard_count": "use a whole number from 1, or leave it out",
    "shard_ids": "list different numbers below the shard count, such as 0,1, and set that count",
    "health_port": "use a port from 1 to 65535, or leave it out",
    "health_host": "use an address of this machine, such as 127.0.0.1 or 0.0.0.0",
    "chat_guesses": "use true or false",
    "log_level": "use debug, info, warning or error",
}


def _default_database() -> str:
    return f"sqlite:///{platformdirs.user_data_path('boggle-bot') / 'boggle.db'}"


def parse_database_url(text: str) -> URL:
    """`ValueError` unless it names a SQLite file or a PostgreSQL database."""
    try:
        url = make_url(text.strip())
    except ArgumentError:
        raise ValueError("not a database URL") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql")
    if url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise ValueError("not a supported database")
    return url.set(database=str(Path(url.database or "").expanduser()))


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="BOGGLE_", env_ignore_empty=True)

    discord_token: SecretStr = Field(SecretStr(""), validation_alias=AliasChoices("discord_token"))
    database_url: str = Field(default_factory=_default_database, repr=False)
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    health_port: int | None = Field(None, ge=1, le=65535)
    health_host: str = Field("127.0.0.1", min_length=1)
    chat_guesses: bool = False
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings  # the file's values come in as arguments

    @property
    def token(self) -> str:
        """The token, less what is often copied along with it."""
        return self.discord_token.get_secret_value().strip().strip("\"'").removeprefix("Bot ")

    @property
    def database(self) -> URL:
        return parse_database_url(self.database_url)

    @validates("database_url")
    @classmethod
    def _is_a_database(cls, text: str) -> str:
        parse_database_url(text)
        return text

    @validates("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: Any) -> Any:
        if isinstance(value, str):
            return value.strip("[]").replace(",", " ").split()
        return [value] if isinstance(value, int) else value

    @validates("log_level", mode="before")
    @classmethod
    def _lower(cls, value: Any) -> Any:
        return value.strip().lower() if isinstance(value, str) else value

    @validates_whole(mode="after")
    def _shards_exist(self) -> Self:
        ids, known = self.shard_ids, range(self.shard_count or 0)
        if ids is not None and (not ids or len({i for i in ids if i in known}) != len(ids)):
            raise ValueError("no such shards")
        return self


def load(file: Path | None = None) -> Config:
    """Reads `file`, or `config.toml` if there is one. Messages never repeat a value."""
    path = file or DEFAULT_FILE
    values = _read(path) if file or path.exists() else {}
    for key in values.keys() - Config.model_fields.keys():
        like = difflib.get_close_matches(key.lower(), Config.model_fields, n=1, cutoff=0.4)
        fix = f"did you mean {like[0]}?" if like else "config.example.toml lists them all."
        # A token pasted without its key would be taken for one.
        raise ConfigError(f"{path} has an unknown setting, {key[:20]!r}: {fix}")
    try:
        return Config(**values)
    except ValidationError as error:
        name = str(next(iter(error.errors()[0]["loc"]), "shard_ids"))
        variable = name.upper() if name == "discord_token" else f"BOGGLE_{name.upper()}"
        raise ConfigError(f"{variable} ({name} in {path}) is wrong: {_FIXES[name]}.") from None


def _read(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(decode(path.read_bytes()))
    except OSError as error:
        raise ConfigError(f"{path} cannot be read ({error.strerror}): check its path.") from None
    except InputError:
        raise ConfigError(f"{path} is not a text file: save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        _, _, where = str(error).rpartition("(")
        raise ConfigError(
            f'{path} is not valid TOML ({where}: write each setting as name = "value".'
        ) from None
