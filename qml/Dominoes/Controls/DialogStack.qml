import QtQuick

// Dialogs, one over another. Only the top one shows, and closing it puts the focus back where it was.
Item {
    id: stack

    // What has the focus when no dialog does.
    required property Item home
    property var opened: []
    // For this long after a dialog opens or closes, taps are dropped: a double click must not land on the next one.
    required property int guard
    readonly property int depth: opened.length
    readonly property bool pausing: opened.some(entry => entry.dialog.pauses)

    signal said(string sentence)

    function open(kind: Component, values: var): Layer {
        const focusWas = Window.activeFocusItem;
        const dialog = kind.createObject(stack, values ?? {}) as Layer;
        dialog.dismissed.connect(() => close(dialog));
        dialog.said.connect(said);
        restack([...opened, {
                kind,
                dialog,
                focusWas
            }]);
        dialog.enter();
        said(dialog.introduction);
        return dialog;
    }

    // Closes `dialog` and any above it.
    function close(dialog: Layer): void {
        const from = opened.findIndex(entry => entry.dialog === dialog);
        if (from < 0)
            return;
        const closing = opened.slice(from);
        for (const entry of closing) {
            entry.dialog.visible = false;
            entry.dialog.destroy();
        }
        restack(opened.slice(0, from));
        const focusWas = closing[0].focusWas;
        if (focusWas?.enabled && focusWas.visible)
            focusWas.forceActiveFocus();
        else if (from > 0)
            opened[from - 1].dialog.enter();
        else
            home.forceActiveFocus();
        closing.forEach(entry => entry.dialog.closed());
    }

    function closeAll(): void {
        close(opened[0]?.dialog ?? null);
    }

    function find(kind: Component): Layer {
        return opened.find(entry => entry.kind === kind)?.dialog ?? null;
    }

    function restack(entries: var): void {
        entries.forEach((entry, index) => {
            entry.dialog.enabled = index === entries.length - 1;
            entry.dialog.visible = entry.dialog.enabled || entry.dialog.backdrop;
        });
        opened = entries;
        if (guard > 0)
            shield.restart();
    }

    Timer {
        id: shield

        interval: stack.guard
    }

    MouseArea {
        anchors.fill: parent
        z: 1
        visible: shield.running
    }
}
