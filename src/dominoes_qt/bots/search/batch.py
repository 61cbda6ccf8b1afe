"""One hand played on many deals in step: the rules again, for arrays. A test holds the two together."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from dominoes_qt.rules import Rules
from dominoes_qt.rules.scoring import Scoring

from .masks import Array, TileSet, count, tile_set
from .outlook import Instinct, Lays, Outlook, best_of, runs


@dataclass(slots=True)
class Batch:
    """Deals run along the last axis of every array. The same seat is on turn in all of them."""

    rules: Rules
    turn: int
    held: Array
    laid: Array
    ends: Array
    stock: Array
    """The tiles that can still be drawn."""
    pile: Array
    """The order of the boneyard: row n holds its first n + 1 tiles."""
    room: Array
    """As in `Outlook`. It has no tiles' rows when the instinct in use would not read them."""

    @property
    def tiles(self) -> TileSet:
        return tile_set(self.rules.top)

    def only(self, deals: Array) -> "Batch":
        arrays = ("held", "laid", "ends", "stock", "pile", "room")
        return replace(self, **{name: getattr(self, name).take(deals, axis=-1) for name in arrays})

    def outlook(self) -> Outlook:
        own, order = self.held[self.turn], (np.arange(self.rules.seats) + self.turn) % self.rules.seats
        unseen, counts = self.tiles.whole ^ self.laid ^ own, count(self.held[order])
        return Outlook(self.tiles, own, unseen, self.ends, counts, count(self.stock), self.room[order])

    def draw(self) -> None:
        """Wherever the seat on turn has nothing to lay, it draws what the rules make it draw."""
        fitting = self.tiles.fitting(self.ends)
        stuck = np.flatnonzero(self.held[self.turn] & fitting == 0)
        fitting, drawn = fitting[stuck], self.stock[stuck]
        if len(self.pile):
            takes = self.pile.take(stuck, axis=1) & drawn
            drawn = np.where(takes & fitting != 0, takes, drawn).min(axis=0)
        self.held[self.turn, stuck] |= drawn
        self.stock[stuck] ^= drawn
        if self.room.size:
            room = self.room[self.turn]
            grown = room.take(stuck, axis=1) + np.bitwise_count(drawn).view(np.int8)
            room[:, stuck] = np.where(self.tiles.spread(fitting), drawn & fitting != 0, grown)

    def lay(self, lays: Lays) -> None:
        """Make at most one lay in each deal, and hand the turn on."""
        places = self.tiles.places[self.ends[lays.end, lays.deal], lays.opens]
        self.held[self.turn, lays.deal] ^= self.tiles.bits[places]
        self.laid[lays.deal] |= self.tiles.bits[places]
        self.ends[lays.end, lays.deal] = lays.opens
        if self.room.size:
            # Take it to be the oldest tile that it could have been: that rules nothing out wrongly.
            room, age = self.room[self.turn], np.full(len(self.laid), 127, np.int8)
            age[lays.deal] = np.maximum(room[places, lays.deal], 1)
            room -= room >= age
        self.turn = (self.turn + 1) % self.rules.seats

    def over(self) -> Array:
        anything = np.bitwise_or.reduce(self.held, axis=0) & self.tiles.fitting(self.ends) | self.stock
        return np.asarray((anything == 0) | (self.held[self.turn - 1] == 0))


def points(rules: Rules, held: Array) -> Array:
    """What each side scores, from the tiles left in hands that are over."""
    went_out = np.where(held.min(axis=0) == 0, held.argmin(axis=0), -1)
    endings = zip(map(tuple, tile_set(rules.top).pips(held).T.tolist()), went_out.tolist(), strict=True)
    scoring = _remembered(rules)
    scored = [scoring(pips, None if seat < 0 else seat).points for pips, seat in endings]
    return np.array(scored).reshape(-1, rules.sides).T


@lru_cache(maxsize=1)
def _remembered(rules: Rules) -> Scoring:
    return lru_cache(maxsize=4096)(rules.scoring)


def play_out(batch: Batch, instinct: Instinct) -> Array:
    """What each side scores in each deal when every seat follows `instinct` to the end."""
    left, live = np.empty_like(batch.held), np.arange(len(batch.laid))
    while True:
        over = batch.over()
        if over.any():
            left[:, live[over]] = batch.held[:, over]
            batch, live = batch.only(np.flatnonzero(~over)), live[~over]
        if not len(live):
            return points(batch.rules, left)
        batch.draw()
        batch.lay(chosen(batch.outlook(), instinct))


def chosen(outlook: Outlook, instinct: Instinct) -> Lays:
    lays = outlook.lays()
    _, sizes = runs(lays.deal)
    open_to_choice = np.flatnonzero(np.repeat(sizes > 1, sizes))
    if not len(open_to_choice):
        return lays
    worths = np.zeros(len(lays.deal))
    worths[open_to_choice] = instinct(outlook, lays.only(open_to_choice))
    return lays.only(best_of(lays.deal, worths))
