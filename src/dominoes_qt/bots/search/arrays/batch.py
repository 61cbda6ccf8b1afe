"""One hand played on many deals in step."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from dominoes_qt.bots.search.simulator import NOBODY, Array, Results
from dominoes_qt.bots.teamwork import Memory
from dominoes_qt.rules import Drawing
from dominoes_qt.rules.games.draw import Draw
from dominoes_qt.rules.outcome import Feat

from .ends import Ends, Lays
from .masks import TileSet, count, tile_set
from .observation import Observation, Policy, best_of, runs

CAPICUA, TARGET = 1, 2


@dataclass(slots=True)
class Batch:
    """Deals run along the last axis of every array. The same seat is on turn in all of them."""

    rules: Draw
    turn: int
    held: Array
    laid: Array
    ends: Ends
    stock: Array
    """The tiles that can still be drawn."""
    pile: Array
    """The order of the stock: row n holds its first n + 1 tiles."""
    room: Array
    """As in `Observation`. It has no tiles' rows when the policy in use would not read them."""
    memory: Array
    """The two parts of a `Memory`."""
    tally: Array
    """What each side has scored in play since the batch was made; and last, CAPICUA or TARGET for a lay."""
    needed: tuple[int, ...]
    """What each side needed for the match when the batch was made."""

    @property
    def tiles(self) -> TileSet:
        return tile_set(self.rules.set)

    @property
    def side(self) -> int:
        return self.rules.side(self.turn)

    def only(self, deals: Array) -> "Batch":
        arrays = ("held", "laid", "stock", "pile", "room", "memory", "tally")
        taken = {name: getattr(self, name).take(deals, axis=-1) for name in arrays}
        return replace(self, ends=self.ends.only(deals), **taken)

    def forgetful(self) -> "Batch":
        """Without `room`, which is most of the work of a move."""
        return replace(self, room=self.room[:, :0])

    def observation(self) -> Observation:
        own, order = self.held[self.turn], (np.arange(self.rules.seats) + self.turn) % self.rules.seats
        unseen, counts = self.tiles.whole ^ self.laid ^ own, count(self.held[order])
        return Observation(
            self.rules,
            own,
            unseen,
            self.ends,
            counts,
            count(self.stock),
            self.room[order],
            Memory(*self.memory).teamwork(self.turn),
        )

    def draw(self) -> None:
        """Wherever the seat on turn has nothing to lay, it draws what the rules make it draw."""
        fitting = self.tiles.fitting(self.ends.numbers)
        stuck = np.flatnonzero(self.held[self.turn] & fitting == 0)
        fitting, drawn = fitting[stuck], self.stock[stuck]
        if len(self.pile):
            takes = self.pile.take(stuck, axis=1) & drawn
            enough = takes if self.rules.drawing is Drawing.ONE else takes & fitting
            drawn = np.where(enough != 0, takes, drawn).min(axis=0)
        self.held[self.turn, stuck] |= drawn
        self.stock[stuck] ^= drawn
        if self.memory.size:
            lacks = self.memory[0, self.turn]
            lacks[stuck] = lacks[stuck] * (drawn == 0) | fitting * (drawn & fitting == 0)
        if self.room.size:
            room = self.room[self.turn]
            grown = room.take(stuck, axis=1) + np.bitwise_count(drawn).view(np.int8)
            room[:, stuck] = np.where(self.tiles.spread(fitting), drawn & fitting != 0, grown)

    def lay(self, lays: Lays) -> None:
        """Make at most one lay in each deal, and hand the turn on."""
        numbers, tiles = self.ends.numbers, self.tiles
        places = tiles.places[numbers[lays.end, lays.deal], lays.opens]
        capicua = np.zeros(len(places), bool)
        if self.rules.capicua:
            left, right = numbers[:2, lays.deal]
            capicua = (places == tiles.places[left, right]) & (left != right) & (lays.end < 2)
        if self.memory.size:
            self.memory[1, self.turn, lays.deal] |= tiles.joining[lays.opens, lays.opens]
        self.ends.lay(lays, self.laid[lays.deal] & tiles.doubles == 0)
        counted = self.ends.points(self.rules)[lays.deal] if self.rules.counts_ends else None
        self.give_up(lays.deal, places, counted, capicua)

    def give_up(self, deals: Array, places: Array, counted: Array | None, capicua: Array) -> None:
        """The part of a lay that does not touch the ends."""
        self.held[self.turn, deals] ^= self.tiles.bits[places]
        self.laid[deals] |= self.tiles.bits[places]
        if capicua.any():
            self.tally[-1, deals] = CAPICUA * (capicua & (self.held[self.turn, deals] == 0))
        if counted is not None:
            self.tally[self.side, deals] += counted
            self.tally[-1, self.tally[self.side] >= self.needed[self.side]] = TARGET
        if self.room.size:
            # Take it to be the oldest tile that it could have been: that rules nothing out wrongly.
            room, age = self.room[self.turn], np.full(len(self.laid), 127, np.int8)
            age[deals] = np.maximum(room[places, deals], 1)
            room -= room >= age
        self.turn = (self.turn + 1) % self.rules.seats

    def over(self) -> Array:
        fitting = self.tiles.fitting(self.ends.numbers)
        anything = np.bitwise_or.reduce(self.held, axis=0) & fitting | self.stock
        return np.asarray((anything == 0) | (self.held[self.turn - 1] == 0) | (self.tally[-1] == TARGET))

    def remains(self) -> Array:
        """All that `points` needs."""
        return np.vstack([self.held, self.tally])


def remembered(memories: list[Memory], deals: int) -> Array:
    """Each on a run of `deals` deals."""
    return np.array(memories, np.int64).transpose(1, 2, 0).repeat(deals, axis=2)


def points(rules: Draw, remains: Array) -> Array:
    """What each side scores, in hands that are over."""
    held, counted, last = remains[: rules.seats], remains[rules.seats : -1], remains[-1]
    went_out = np.where(held.min(axis=0) == 0, held.argmin(axis=0), -1)
    pips = map(tuple, tile_set(rules.set).pips(held).T.tolist())
    awards = list(map(_awarding(rules), pips, went_out.tolist(), (last == CAPICUA).tolist()))
    return np.asarray(counted + np.array(awards, np.int64).reshape(-1, rules.sides).T * (last != TARGET))


def results(needed: tuple[int, ...], points: Array) -> Results:
    reached = (needed <= points.T).T
    return Results(points, np.where(reached.any(axis=0), reached.argmax(axis=0), NOBODY))


@lru_cache(maxsize=1)
def _awarding(rules: Draw) -> Callable[..., tuple[int, ...]]:
    nothing = (0,) * rules.sides

    @lru_cache(maxsize=4096)
    def awards(pips: tuple[int, ...], went_out: int, capicua: bool) -> tuple[int, ...]:
        winner = rules.lightest(pips) if went_out < 0 else went_out
        bonuses = [(Feat.CAPICUA, rules.capicua * capicua)]
        return rules.settle(pips, nothing, winner, bonuses, went_out >= 0).points

    return awards


def play_out(batch: Batch, policy: Policy) -> Array:
    """What each side scores in each deal when every seat follows `policy` to the end."""
    remains, live = batch.remains(), np.arange(len(batch.laid))
    while True:
        over = batch.over()
        if over.any():
            remains[:, live[over]] = batch.remains()[:, over]
            batch, live = batch.only(np.flatnonzero(~over)), live[~over]
        if not len(live):
            return points(batch.rules, remains)
        batch.draw()
        batch.lay(chosen(batch.observation(), policy))


def chosen(observation: Observation, policy: Policy) -> Lays:
    lays = observation.lays()
    _, sizes = runs(lays.deal)
    open_to_choice = np.flatnonzero(np.repeat(sizes > 1, sizes))
    if not len(open_to_choice):
        return lays
    worths = np.zeros(len(lays.deal))
    worths[open_to_choice] = policy(observation, lays.only(open_to_choice))
    return lays.only(best_of(lays.deal, worths))
