"""What a family draws besides its tiles, as the plain values that QML takes."""

from math import dist

from PySide6.QtCore import QObject

from dominoes_qt.layout.labels import Labels, pips_of
from dominoes_qt.layout.shapes import NOWHERE, Rect, Slab, Spot
from dominoes_qt.layout.table import Layout
from dominoes_qt.rules import Move, Own, Rules, Tile
from dominoes_qt.rules.registry import part
from dominoes_qt.session.moment import Moment, Phase
from dominoes_qt.text.coaching import Coaching
from dominoes_qt.text.sentences import Style, sentences_of

from .cursor import Cursor
from .evidence import Evidence
from .rows import PassageRow
from .table_rows import (
    Badge,
    CallRow,
    CaptionRow,
    ContractRow,
    EndRow,
    GainRow,
    GhostRow,
    HubRow,
    OpenEndRow,
    PegboardRow,
    SheetRow,
    TallyRow,
    TrainRow,
)
from .tags import tag_by, tag_for


class BoardPicture(QObject):
    """By itself, it has a ghost of the chosen tile at each of its places."""

    def __init__(self, moment: Moment, layout: Layout, cursor: Cursor, shown: Evidence | None = None) -> None:
        super().__init__()
        self.moment, self.view, self.layout = moment, moment.view, layout
        self.arrangement, self.cursor = layout.arrangement, cursor
        self.choosing = bool(cursor.end or cursor.dragging)
        # This gives the ends their numbers too.
        self._felt = layout.labels.bounds
        self.better, self.played = (shown.better, shown.played) if shown else (None, None)
        self.lit = shown.why.seen.numbers if shown else ()
        self._has_an_exhibit = bool(shown and shown.why.seen.tiles)
        tile = cursor.tile if moment.phase is Phase.TURN else None
        ways = (self.view.ways_to_lay(tile) or layout.chain.up_to(tile)[:1]) if tile else ()
        self.ways = {
            way: self.arrangement.landing(way)
            for way in ((self.better,) if self.better else ways)
            if way.tile
        }
        if self.better and self.played and self.played.tile:
            spot = self.arrangement.landing(self.played)
            if not spot.slab.overlaps(self.ways[self.better].slab):
                self.ways[self.played] = spot
        self._ghosts = list(map(pips_of, self.ways.values()))

    @property
    def _panel(self) -> list[Slab]:
        """The coach's. Under the table, long words make it grow upwards."""
        room = self.arrangement.room
        growth = 2.5 * room.least_text * (room.panel.width > room.panel.height)
        return [Slab.of(room.panel.inset(0, -growth, 0, 0))] if room.panel.height else []

    def is_under_a_ghost(self, slab: Slab) -> bool:
        return any(map(slab.overlaps, self._ghosts))

    def ghosts(self, *, previewed: bool) -> list[GhostRow]:
        """With `previewed`, each says what it would make of the count."""
        ghosts = [self.ghost(way, spot, previewed) for way, spot in self.ways.items()]
        if self.better:
            played, better, the_best = Coaching(Style.WRITTEN).captions()
            best, *made = (ghost._replace(needs=-1, points=0) for ghost in ghosts)
            ghosts = [best._replace(caption=better if self.played else the_best, chosen=True)]
            ghosts += (ghost._replace(caption=played, faulted=True) for ghost in made)
        if any(ghost.has_a_tag for ghost in ghosts):
            ghosts = self._tagged(ghosts)
        # Two cannot lie in one place, so the one that was played may be marked where it is held.
        held = self.where_held([self.played] if self.played and self.played not in self.ways else [])
        return held + ghosts[:: -1 if self.better else 1]

    def _tagged(self, ghosts: list[GhostRow]) -> list[GhostRow]:
        left = [slab for slab in self.layout.taken if not self.is_under_a_ghost(slab)]
        left += (Slab.of(gain.area) for gain in self.gains())
        labels = Labels(self._felt, [*left, *self._ghosts, *self._panel])
        return [
            ghost._replace(tag=tag_for(ghost, labels, self.arrangement.room, below=self.prefers_below(way)))
            for way, ghost in zip(self.ways, ghosts, strict=True)
        ]

    def where_held(self, moves: list[Move]) -> list[GhostRow]:
        """The better or the played, over the tile itself."""
        spots = {one.tile: one.spot for one in self.layout.tiles if not one.tucked} if moves else {}
        if not (moves := [move for move in moves if move.tile and move.tile in spots]):
            return []
        room, (played, better, the_best) = self.arrangement.room, Coaching(Style.WRITTEN).captions()
        parts = [room.plate, room.boneyard, *[room.exhibit] * self._has_an_exhibit]
        felt = Rect.between(room.table.x, room.table.y, room.table.right, room.hints.y)
        labels, ghosts = (
            Labels(felt, [*self.layout.taken, *self._ghosts, *self._panel, *map(Slab.of, parts)]),
            [],
        )
        for move in moves:
            assert move.tile
            spot, worse = spots[move.tile], move != self.better
            caption = played if worse else better if self.played else the_best
            ghost = GhostRow(
                spot.rect, spot.angle, *move.tile, chosen=not worse, caption=caption, faulted=worse
            )
            tag = tag_for(ghost, labels, room, below=False)
            # In a row of tiles, a word beyond the next one would seem to be that one's.
            nearest = min(spots, key=lambda tile: dist(spots[tile].rect.centre, tag.centre))
            ghosts.append(ghost._replace(tag=tag if nearest == move.tile else NOWHERE))
        return ghosts

    def subject(self, ghosts: list[GhostRow]) -> Rect:
        """Where the chosen tile would go, or else the last one laid. A drag must not move its goal."""
        if self.cursor.dragging:
            return NOWHERE
        if ghost := max(ghosts, key=lambda ghost: ghost.chosen, default=None):
            size = min(ghost.area.width, ghost.area.height)
            return Rect.holding(ghost.area.inset(*[-size] * 4), *([ghost.tag] if ghost.tag.width else []))
        return self.layout.line[last].rect if (last := self.view.last_laid) else NOWHERE

    def prefers_below(self, way: Move) -> bool:
        """For its ghost's caption."""
        return True

    def gains(self) -> list[GainRow]:
        """One row if the last lay scored."""
        tile, points = self.view.last_laid, self.view.just_scored
        if not (tile and points):
            return []
        labels = Labels(self._felt, [*self.layout.taken, *self.arrangement.next_places(), *self._ghosts])
        spot = self.layout.line[tile]
        area = tag_by(
            spot.rect, f"+{points}", 1.3 * self.arrangement.room.text, labels, self.arrangement.room
        )
        return [GainRow(area, points, str(tile))]

    def ghost(self, way: Own, spot: Spot, previewed: bool) -> GhostRow:
        points, end = self.view.points_for(way) if previewed else 0, way.place if self.choosing else ""
        return GhostRow(spot.rect, spot.angle, way.tile.high, way.tile.low, points, self._is_chosen(way), end)

    def ends(self) -> list[EndRow]:
        """To choose among."""
        return [
            EndRow(
                spot.rect,
                spot.tilt,
                way.place,
                sentences_of(self.moment).way(way),
                sentences_of(self.moment, Style.SPOKEN).way(way),
                self._is_chosen(way),
            )
            for way, spot in self.ways.items()
            if way.place and self.choosing
        ]

    def _is_chosen(self, way: Move) -> bool:
        return way.place == (self.cursor.end or self.cursor.aim)

    # What QML can draw of a board. A family gives those that its table has.

    def has_many_ends(self) -> bool:
        """Left and right are not enough to choose among them."""
        return False

    def open_ends(self) -> list[OpenEndRow]:
        return []

    def tally(self) -> list[TallyRow]:
        return []

    def hubs(self) -> list[HubRow]:
        return []

    def trains(self) -> list[TrainRow]:
        return []

    def pegboards(self) -> list[PegboardRow]:
        return []

    def calls(self) -> list[CallRow]:
        return []

    def contracts(self) -> list[ContractRow]:
        return []

    def captions(self) -> list[CaptionRow]:
        return []

    def badges(self) -> dict[Tile, Badge]:
        return {}

    def on_the_pad(self, side: int, row: SheetRow) -> SheetRow:
        return row

    def title(self) -> str:
        """Of what can be unfolded; empty if no tile is ever out of sight."""
        return ""

    def unfolded(self) -> list[PassageRow]:
        """All of it, with nothing tucked away."""
        return []


def picture_of(rules: Rules) -> type[BoardPicture]:
    kind: type[BoardPicture] = part(rules.game, "picture").PICTURE
    return kind
