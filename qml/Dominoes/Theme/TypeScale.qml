import QtQuick

// The four sizes of text. The large ones grow less with zoom, being readable already.
QtObject {
    required property real scale
    required property real zoom

    readonly property int small: px(15)
    readonly property int body: px(17)
    readonly property int large: Math.max(Math.round(22 * scale), px(18.5))
    readonly property int heading: Math.max(Math.round(27 * scale), px(20))
    // The height of a one-line control.
    readonly property int row: Math.round(scale * Math.max(44, 16 + 18 * zoom))

    // A length that holds text.
    function px(length: real): int {
        return Math.round(length * scale * zoom);
    }
}
