import pytest

from dominoes_qt.platform.renderer import would_be_emulated


@pytest.mark.parametrize(
    ("environment", "device", "emulated"),
    [
        ({}, "null", True),
        ({"QT_QUICK_BACKEND": ""}, "null", True),
        ({}, "dri", False),
        ({}, "nvidiactl", False),
        ({"QT_QUICK_BACKEND": "rhi"}, "null", False),
        ({"QSG_RHI_BACKEND": "vulkan"}, "null", False),
    ],
)
def test_qt_is_overruled_only_with_no_graphics_card_and_no_word_from_the_player(
    tmp_path, environment, device, emulated
):
    (tmp_path / device).touch()
    assert would_be_emulated(environment, tmp_path) == emulated
