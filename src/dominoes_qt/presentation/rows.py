"""A list model whose rows are swapped in whole, so that QML keeps its items and sees no half-made change."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QAbstractListModel, QByteArray, QModelIndex, QPersistentModelIndex, Qt

Row = Mapping[str, object]
ROW = Qt.ItemDataRole.UserRole
ROOT = QModelIndex()


class RowsModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self._rows: list[Row] = []

    def replace(self, rows: Sequence[Row]) -> None:
        if len(rows) < len(self._rows):
            self.beginRemoveRows(ROOT, len(rows), len(self._rows) - 1)
            del self._rows[len(rows) :]
            self.endRemoveRows()
        kept = len(self._rows)
        before, self._rows = self._rows, list(rows[:kept])
        for number in range(kept):
            if rows[number] != before[number]:
                self.dataChanged.emit(self.index(number), self.index(number))
        if len(rows) > kept:
            self.beginInsertRows(ROOT, kept, len(rows) - 1)
            self._rows = list(rows)
            self.endInsertRows()

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = ROW) -> Row | None:
        return self._rows[index.row()] if role == ROW else None

    def roleNames(self) -> dict[int, QByteArray]:
        return {ROW: QByteArray(b"entry")}
