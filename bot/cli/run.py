"""`boggle-bot run`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.errors import ConfigError

ConfigOption = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="The settings; config.toml if there is one."),
]

NO_TOKEN = (
    "There is no token: press New Application at https://discord.com/developers/applications, "
    "then Reset Token on its Bot page, and put that token in the environment as DISCORD_TOKEN "
    "or in config.toml as discord_token."
)


def run(config: ConfigOption = None) -> None:
    """Run the Discord bot."""
    from bot import logs
    from bot.config import load

    settings = load(config)
    if not settings.token:
        raise ConfigError(NO_TOKEN)
    if not (settings.token.isascii() and settings.token.isprintable()):
        raise ConfigError("DISCORD_TOKEN has characters that no token has: copy it again.")
    logs.set_up(settings.log_level, secrets=[settings.token])

    import discord

    from bot import process

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no voice
    asyncio.run(process.run(settings))
