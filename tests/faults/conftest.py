import pytest
from discord_wire import Discord

from tests.faults.crowd import free_port
from tests.process.conftest import dc, room
from tests.process.harness import start_bot

__all__ = ["dc", "room"]


@pytest.fixture(scope="module")
async def running(tmp_path_factory):
    """A bot that the tests of a module share, with its SQLite file and its health port."""
    async with Discord() as stand_in:
        folder, stand_in.port = tmp_path_factory.mktemp("bot"), free_port()
        stand_in.file = folder / "boggle.db"
        stand_in.bot = await start_bot(stand_in, folder, BOGGLE_HEALTH_PORT=str(stand_in.port))
        yield stand_in
