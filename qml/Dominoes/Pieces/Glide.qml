import QtQuick

// Carries a few numbers to new values. Unlike a Behavior it can be paused, and can wait before it sets off.
QtObject {
    id: glide

    required property bool paused
    // Plain arrays: a typed list would be copied at every read, in every frame.
    property var from: []
    property var to: []
    property real progress: 1
    property int easing: Easing.InOutCubic
    readonly property bool moving: progress < 1

    readonly property SequentialAnimation run: SequentialAnimation {
        PauseAnimation {
            id: wait
        }

        NumberAnimation {
            id: travel

            target: glide
            property: "progress"
            to: 1
            easing.type: glide.easing
        }
    }

    function at(index: int): real {
        return (to[index] ?? 0) * progress + (from[index] ?? 0) * (1 - progress);
    }

    function headFor(values: var, duration: int, delay: int): void {
        if (to.length && values.every((value, index) => value === to[index]))
            return;
        const start = to.map((_, index) => at(index));
        setOff(start, values, to.length ? duration : 0, delay);
    }

    function setOff(start: var, end: var, duration: int, delay: int): void {
        run.stop();
        // In this order, so that no reader sees the end before the way there.
        from = start;
        progress = 0;
        to = end;
        progress = duration > 0 ? 0 : 1;
        if (duration > 0) {
            wait.duration = delay;
            travel.duration = duration;
            run.start();
        }
    }

    onPausedChanged: {
        if (run.running)
            run.paused = paused;
    }
}
