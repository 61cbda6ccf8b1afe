import json

import pytest

from player import Player


@pytest.fixture
def launch(qapp, qtbot, tmp_path):
    """Starts the game on this test's data folder, after quitting any copy that the test started before."""
    players = []

    def start(*flags, record=None, settings=None, pace="instant", **options):
        for player in players:
            player.quit()
        data_dir = tmp_path / "data"
        if settings is not None:
            data_dir.mkdir(exist_ok=True)
            (data_dir / "settings.json").write_text(json.dumps({"format": 1, **settings}))
        if record is not None:
            (tmp_path / "match.json").write_text(json.dumps(record))
            flags = (*flags, tmp_path / "match.json")
        players.append(Player(data_dir, *flags, *(("--pace", pace) if pace else ()), **options))
        return players[-1]

    yield start
    for player in players:
        player.quit()
