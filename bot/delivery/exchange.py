"""One interaction from start to finish: acknowledged in time, and answered whatever happens."""

import asyncio
import contextlib
import logging
import secrets
from types import TracebackType
from typing import Self

import discord
from sqlalchemy.exc import OperationalError

from bot import metrics
from bot.delivery.payload import NETWORK_ERRORS, arguments
from bot.present import notices
from bot.present.reply import Reply
from bot.present.voice import Voice, locale_for
from bot.service.ask import Ask, Refusal
from core.errors import InputError
from core.game.round import Table
from core.game.sheet import Player

log = logging.getLogger(__name__)

ACKNOWLEDGE_WITHIN = 3
# Most answers are ready well before this, and then take one request instead of two.
DEFER_AFTER, DEFER_NOT_BEFORE = 0.8, 0.3
SLOW_UPLOAD_BYTES = 300_000
ALREADY_ACKNOWLEDGED = 40060


def player_of(user: discord.abc.User) -> Player:
    name = "".join(c for c in user.display_name if c.isprintable() or c == "\u200d")
    return Player(user.id, name.strip() or user.name)


def sent_at(snowflake: int, now: float) -> float:
    """When Discord made the request, within what a wrong clock on this machine cannot spoil."""
    made = ((snowflake >> 22) + discord.utils.DISCORD_EPOCH) / 1000
    return min(now, max(made, now - ACKNOWLEDGE_WITHIN))


class Undelivered(Exception):
    """Discord did not take a reply, and there is no other way to reach the player."""


class Exchange:
    """`private` says who sees the placeholder of a slow answer. Set it once that is known."""

    def __init__(
        self, interaction: discord.Interaction, command: str, now: float, *, private: bool
    ) -> None:
        self.interaction, self.command, self.private = interaction, command, private
        user, guild_id = interaction.user, interaction.guild_id
        locale = locale_for(interaction.locale.value)
        self.say = Voice(locale, attach=interaction.app_permissions.attach_files)
        self.ask = Ask(
            id=interaction.id,
            table=Table(guild_id or user.id, interaction.channel_id or 0, direct=not guild_id),
            player=player_of(user),
            sent_at=sent_at(interaction.id, now),
            moderator=not guild_id or interaction.permissions.manage_messages,
            locale=locale,
        )
        self._loop = asyncio.get_running_loop()
        self._began = self._loop.time()
        wait = max(DEFER_NOT_BEFORE, DEFER_AFTER - (now - self.ask.sent_at))
        self._timer = self._loop.call_later(wait, self._defer)
        self._deferring: asyncio.Task[bool] | None = None
        self._answered = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> bool:
        self._timer.cancel()
        outcome = "ok"
        try:
            if isinstance(error, Refusal | InputError):
                outcome = "refused"
                await self.send(notices.mistake(error, self.say))
            elif isinstance(error, Undelivered):
                outcome = "undelivered"
            elif isinstance(error, Exception):
                outcome = "failed"
                await self.send(self._report(error))
        except Undelivered:
            pass  # it is in the log
        metrics.interactions.labels(self.command, outcome).inc()
        return isinstance(error, Exception)

    async def send(self, reply: Reply) -> int | None:
        """Sends the first reply or a further one, and returns its message's id."""
        self._timer.cancel()
        if not self._answered and sum(len(file.data) for file in reply.files) > SLOW_UPLOAD_BYTES:
            self.private = reply.private
            self._defer()
        try:
            try:
                message_id = await self._send(reply)
            except NETWORK_ERRORS:  # discord.py does not retry a connection that was reset
                message_id = await self._send(reply)
        except (discord.HTTPException, *NETWORK_ERRORS) as error:
            if getattr(error, "code", None) != ALREADY_ACKNOWLEDGED:
                cause = error if isinstance(error, discord.HTTPException) else type(error).__name__
                log.warning("Discord did not take the reply to %s: %s", self.command, cause)
                raise Undelivered from error
            message_id = await self._earlier_answer()
        self._answered = True
        return message_id

    async def open_form(self, form: discord.ui.Modal) -> None:
        self._timer.cancel()
        await self.interaction.response.send_modal(form)

    async def replace_message(self, reply: Reply) -> None:
        """Answers a click by rewriting the message that was clicked, buttons removed."""
        self._timer.cancel()
        if self._deferring:
            await self.send(reply)
        else:
            await self.interaction.response.edit_message(content=reply.text, view=None)

    async def _send(self, reply: Reply) -> int | None:
        if self._answered:
            return await self._follow_up(reply)
        if self._deferring is None:
            response = self.interaction.response
            sent = await response.send_message(**arguments(reply), ephemeral=reply.private)
            metrics.acknowledgement.observe(self._loop.time() - self._began)
            return sent.message_id
        if await self._deferring == reply.private:
            given = arguments(reply)
            given["attachments"] = given.pop("files", [])
            return (await self.interaction.edit_original_response(**given)).id
        # The first follow-up would take the placeholder's visibility, so that is used up first.
        await self.interaction.edit_original_response(content=self.say("placeholder"))
        message_id = await self._follow_up(reply)
        with contextlib.suppress(discord.HTTPException, *NETWORK_ERRORS):
            await self.interaction.delete_original_response()
        return message_id

    async def _follow_up(self, reply: Reply) -> int:
        followup = self.interaction.followup
        return (await followup.send(**arguments(reply), ephemeral=reply.private, wait=True)).id

    async def _earlier_answer(self) -> int:
        """The answer arrived at a try that seemed to fail, or at an earlier delivery."""
        try:
            return (await self.interaction.original_response()).id
        except (discord.HTTPException, *NETWORK_ERRORS) as error:
            raise Undelivered from error

    def _defer(self) -> None:
        async def defer(private: bool) -> bool:
            # If this fails, so does the reply that follows it, and that is where it is logged.
            with contextlib.suppress(discord.HTTPException, *NETWORK_ERRORS):
                await self.interaction.response.defer(ephemeral=private, thinking=True)
                metrics.acknowledgement.observe(self._loop.time() - self._began)
            return private

        if self._deferring is None:
            self._deferring = asyncio.create_task(defer(self.private))

    def _report(self, error: Exception) -> Reply:
        reference, table = secrets.token_hex(4), self.ask.table
        where = f"server {table.server_id}, channel {table.channel_id}"
        if isinstance(error, OperationalError):
            log.error("%s failed [%s] in %s: %s", self.command, reference, where, error.orig)
            return notices.notice("fault-database", self.say, reference=reference)
        log.error("%s failed [%s] in %s", self.command, reference, where, exc_info=error)
        return notices.notice("fault", self.say, reference=reference)
