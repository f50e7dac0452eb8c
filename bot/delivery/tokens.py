"""Interaction tokens: the way into a channel where the bot itself may not post or edit."""

from typing import NamedTuple

import discord
from cachetools import TTLCache

TOKEN_SECONDS = 14 * 60  # they last 15 minutes


class Token(NamedTuple):
    webhook: discord.Webhook
    message_id: int
    pictured: bool


def token_cache() -> TTLCache[object, Token]:
    return TTLCache(5000, TOKEN_SECONDS)
