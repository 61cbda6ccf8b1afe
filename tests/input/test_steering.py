import pytest

from dominoes_qt.platform.input.steering import Steering


def steps(*tilts):
    steering, taken = Steering(), []
    for poll, tilt in enumerate(tilts):
        steering.stick = list(tilt)
        taken.append(steering.step(16 * poll))
    return [step for step in taken if step]


@pytest.mark.parametrize(
    ("tilts", "expected"),
    [
        pytest.param([(0.3, -0.45)] * 100, [], id="drift"),
        pytest.param([(0.52, 0), (0.4, 0), (0.55, 0), (0.36, 0), (0.6, 0)], ["right"], id="tremor"),
        pytest.param([(0.6, 0), (0.3, 0), (0.6, 0)], ["right", "right"], id="two pushes"),
        pytest.param([(0.7, 0.6), (0.6, 0.7), (0.2, 0.6), (0, 0)], ["right"], id="diagonal"),
        pytest.param([(0, -1), (0, 1)], ["up", "down"], id="flick back"),
    ],
)
def test_the_stick_steps_once_for_each_push(tilts, expected):
    assert steps(*tilts) == expected


def test_a_held_direction_repeats_after_400_ms_then_every_130():
    steering = Steering()
    steering.dpad = ["left"]
    assert [now for now in range(700) if steering.step(now)] == [0, 400, 530, 660]
