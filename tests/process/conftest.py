import itertools
from functools import partial
from types import SimpleNamespace

import pytest
from discord_wire import Discord

from tests.process.harness import start_bot

_channels = itertools.count(100)


@pytest.fixture
async def dc():
    """A stand-in with no bot yet."""
    async with Discord() as stand_in:
        yield stand_in
        assert not stand_in.problems


@pytest.fixture(scope="module")
async def running(tmp_path_factory):
    """A stand-in with a bot that all the tests of a module share."""
    async with Discord() as stand_in:
        stand_in.bot = await start_bot(stand_in, tmp_path_factory.mktemp("bot"))
        yield stand_in


@pytest.fixture
def room(running):
    """A channel of its own on the shared bot."""
    channel, logged_before = next(_channels), len(running.bot.output)
    yield SimpleNamespace(
        dc=running, channel=channel, slash=partial(running.slash, channel=channel)
    )
    problems = running.problems.copy()
    running.problems.clear()
    assert not problems
    assert "Traceback" not in running.bot.output[logged_before:]
    assert not any(message.pings for message in running.channel_messages(channel))
