"""Train the expert's net by self-play, on one core, and write it to resources/weights.

Two nets learn together. The critic sees every hand, and learns what a table is worth to each side.
The player sees one seat's observation, and learns which of its lays the critic likes best on average.
The critic's verdicts are far steadier than the results of hands are. Only the player is kept.
"""

import argparse
import time
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import dominoes_qt  # noqa: F401 - keeps NumPy to one core, so it comes first

# isort: split
import numpy as np

from dominoes_qt.bots.search.arrays.batch import Batch, points, remembered
from dominoes_qt.bots.search.arrays.ends import Ends, Lays
from dominoes_qt.bots.search.arrays.features import features, renumbering
from dominoes_qt.bots.search.arrays.masks import count, tile_set
from dominoes_qt.bots.search.arrays.net import POINTS, Net, weights_file
from dominoes_qt.bots.search.arrays.observation import Observation, best_of, runs, shares
from dominoes_qt.bots.search.simulator import Array
from dominoes_qt.bots.teamwork import Memory
from dominoes_qt.rules import DEFAULT_GAME, Leading, rules_for
from dominoes_qt.rules.games.draw import Draw

PLAYER_LAYERS = (160, 48)
CRITIC_LAYERS = (256, 64)
HANDS_A_ROUND = 512
STEPS_A_ROUND = 8
TOP_RATE = 1.5e-3
TRUST = 0.6
"""How far the critic's target follows what happened next, against its own opinion of that."""
CURIOSITY = 1.0
"""In points: lays this close to the best are often tried instead."""
CLOSE_CALL = 2.5
"""In points: the player studies the lays this close to its best, and little of the rest."""


class Learner(Net):
    """A net with Adam."""

    def __init__(self, sizes: tuple[int, ...], rng: np.random.Generator) -> None:
        shapes = [(out, into + 1) for into, out in pairwise(sizes)]
        super().__init__([rng.normal(0, shape[1] ** -0.5, shape).astype(np.float32) for shape in shapes])
        self._drifts = [np.zeros_like(layer) for layer in self.layers]
        self._spreads = [np.full_like(layer, 1e-3) for layer in self.layers]

    def learn(self, signals: list[Array], error: Array, rate: float) -> None:
        error = (error / error.shape[1]).astype(np.float32)
        for depth in reversed(range(len(self.layers))):
            layer, drift, spread = self.layers[depth], self._drifts[depth], self._spreads[depth]
            slope = np.hstack([error @ signals[depth].T, error.sum(axis=1, keepdims=True)])
            if depth:
                error = layer[:, :-1].T @ error * (signals[depth] > 0)
            # The small terms keep an idle unit's figures from sinking to where floats are slow.
            drift += 0.1 * (slope + 1e-20 - drift)
            spread += 0.005 * (slope * slope + 1e-16 - spread)
            layer -= rate * (drift / np.sqrt(spread) + 0.01 * layer)


class Turn(NamedTuple):
    """One turn of a round. The last four fields have a column for each hand in which a tile was laid."""

    side: int
    hands: Array
    seen: Array
    """The critic's inputs for the lay that was made."""
    worth: Array
    best_worth: Array
    was_best: Array


class Choices(NamedTuple):
    """A column for each lay that had a rival."""

    hands: Array
    inputs: Array
    worths: Array


def dealt(rules: Draw, rng: np.random.Generator) -> Batch:
    """Fresh hands, each with its lead already laid by the last seat."""
    tiles, seats, size = tile_set(rules.set), rules.seats, rules.hand_size
    each = np.arange(HANDS_A_ROUND)
    order = rng.random((len(tiles.tiles), HANDS_A_ROUND)).argsort(axis=0)
    ranks = np.argsort(sorted(range(len(tiles.tiles)), key=lambda place: tiles.tiles[place].rank))
    # A free lead is taken to be the best-ranked tile of the seat that has it.
    forced = rules.lead is Leading.HIGHEST_DOUBLE
    first = ranks[order[: seats * size if forced else size]].argmax(axis=0)
    lead = order[first, each]
    held = tiles.bits[order[: seats * size]].reshape(seats, size, -1).sum(axis=1)
    held = held[(np.arange(seats)[:, None] + first // size + 1) % seats, each] & ~tiles.bits[lead]
    pile = tiles.bits[order[seats * size :][: rules.stock(rules.undealt)]].cumsum(axis=0)
    room = (count(held)[:, None] * ((ranks[:, None] < ranks[lead]) | (not forced))).astype(np.int8)
    numbers = np.array(tiles.tiles)[lead].T.copy()
    ends, stock = Ends(numbers, numbers[:0]), np.bitwise_or.reduce(pile, axis=0)
    tally, needed = np.zeros((rules.sides + 1, HANDS_A_ROUND), np.int64), (rules.target,) * rules.sides
    memory = remembered([Memory.blank(rules)], HANDS_A_ROUND)
    return Batch(rules, 0, held, tiles.bits[lead], ends, stock, pile, room, memory, tally, needed)


def secrets(batch: Batch, observation: Observation, lays: Lays) -> Array:
    """What the critic sees beyond the player's features."""
    tiles, names = batch.tiles, renumbering(batch.tiles)
    ends = observation.after(lays)[1].numbers
    key, fitting, stock = names.key(ends), tiles.fitting(ends), batch.stock[lays.deal]
    own_room = observation.room[0].take(names.places.take(key, axis=1) * len(observation.own) + lays.deal)
    rows = [names.carried @ names.spread(stock, key) / 3, count(stock & fitting) / 4]
    rows += [stock & fitting == 0, names.carried @ own_room.astype(np.float32) == 0]
    for held in np.roll(batch.held, -batch.turn, axis=0)[1:, lays.deal]:
        each, fits = names.spread(held, key), count(held & fitting)
        numbers = names.carried @ each
        rows += [each, numbers / 2, numbers > 0, fits / 3, fits > 0, fits > 1, tiles.pips(held) / 30]
    return np.vstack(rows, dtype=np.float32)


def self_play(
    batch: Batch, player: Net, critic: Net, rng: np.random.Generator
) -> tuple[list[Turn], list[Choices], Array]:
    """The turns of a round, its choices, and what remains at the end of each hand."""
    turns: list[Turn] = []
    choices = []
    left, live = batch.remains(), np.arange(HANDS_A_ROUND)
    while len(live):
        batch.draw()
        observation = batch.observation()
        lays = observation.lays()
        if len(lays.deal):
            inputs, (_, sizes) = features(observation, lays), runs(lays.deal)
            seen = np.vstack([inputs, secrets(batch, observation, lays)])
            worths = critic.signals(seen)[-1]
            rivals, liking = np.repeat(sizes > 1, sizes), np.zeros(len(lays.deal))
            inputs = inputs.compress(rivals, axis=1)
            liking[rivals] = POINTS * player.signals(inputs)[-1][0]
            best = best_of(lays.deal, liking)
            made = best_of(lays.deal, liking + CURIOSITY * rng.gumbel(size=len(liking)))
            hands = live[lays.deal]
            choices.append(Choices(hands[rivals] + len(turns) * HANDS_A_ROUND, inputs, worths[0, rivals]))
            seen = seen.take(made, axis=1)
            turns.append(Turn(batch.side, hands[made], seen, worths[:, made], worths[:, best], made == best))
            lays = lays.only(made)
        batch.lay(lays)
        over = batch.over()
        left[:, live[over]] = batch.remains()[:, over]
        batch, live = batch.only(np.flatnonzero(~over)), live[~over]
    return turns, choices, left


def targets(turns: list[Turn], scored: Array) -> Array:
    """What each lay proved worth to each side, counted from the one that made it."""
    ahead = (scored - (scored.sum(axis=0) - scored) / (len(scored) - 1)) / POINTS
    found = []
    for turn in reversed(turns):
        found.append(np.roll(ahead[:, turn.hands], -turn.side, axis=0))
        worth = turn.best_worth + TRUST * turn.was_best * (found[-1] - turn.worth)
        ahead[:, turn.hands] = np.roll(worth, turn.side, axis=0)
    return np.hstack(found[::-1])


def teach_critic(critic: Learner, seen: Array, wanted: Array, rate: float) -> float:
    """Returns its error in points. Each step takes lays from every stage of the hand."""
    for step in range(STEPS_A_ROUND):
        signals = critic.signals(np.ascontiguousarray(seen[:, step::STEPS_A_ROUND]))
        error = signals[-1] - wanted[:, step::STEPS_A_ROUND]
        critic.learn(signals, error, rate)
    return float(POINTS * error.std())


def teach_player(player: Learner, choices: Choices, rate: float) -> None:
    for step in range(STEPS_A_ROUND):
        hands, inputs, worths = (part.compress(choices.hands % STEPS_A_ROUND == step, -1) for part in choices)
        signals, (starts, sizes) = player.signals(inputs), runs(hands)
        share = 0.9 * shares(hands, POINTS * signals[-1][0], CLOSE_CALL) + 0.1 / np.repeat(sizes, sizes)
        # Only the differences between one turn's lays matter.
        error = signals[-1][0] - worths
        error -= np.repeat(np.add.reduceat(share * error, starts), sizes)
        player.learn(signals, (share * error)[None], rate)


def train(rules: Draw, hands: int, seed: int, path: Path) -> None:
    rng = np.random.default_rng(seed)
    batch = dealt(rules, rng)
    observation = batch.observation()
    width, extra = (
        len(features(observation, observation.lays())),
        len(secrets(batch, observation, observation.lays())),
    )
    player = Learner((width, *PLAYER_LAYERS, 1), rng)
    critic = Learner((width + extra, *CRITIC_LAYERS, rules.sides), rng)
    rounds, start = -(-hands // HANDS_A_ROUND), time.monotonic()
    for done in range(1, rounds + 1):
        rate = TOP_RATE * (1.01 - done / rounds)
        turns, choices, left = self_play(dealt(rules, rng), player, critic, rng)
        wanted = targets(turns, points(rules, left))
        error = teach_critic(critic, np.hstack([turn.seen for turn in turns]), wanted, rate)
        teach_player(player, Choices(*map(np.hstack, zip(*choices, strict=True))), rate)
        if done % 200 == 0 or done == rounds:
            player.save(path)
            seconds = time.monotonic() - start
            print(f"{done * HANDS_A_ROUND:,} hands, {seconds:.0f} s, critic within {error:.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default=DEFAULT_GAME)
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--hands", type=int, required=True, help="how many hands to play")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="where to write, instead of over the weights in use")
    args = parser.parse_args()
    rules = rules_for(args.seats, args.game)
    if not isinstance(rules, Draw) or rules.spinner or rules.counts_ends:
        parser.error("the net's features describe two ends, and no count")
    train(rules, args.hands, args.seed, args.out or weights_file(rules))


if __name__ == "__main__":
    main()
