import QtQuick

// Carries a few numbers to new values. Unlike a Behavior it can be paused, and can wait before it sets off.
QtObject {
    id: glide

    required property bool paused
    // Changed in place and signalled once, so that each reader works its value out once. Typed lists would be copied at every read.
    property var way: ({
            from: [],
            to: []
        })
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
        const ends = way, gone = progress;
        return (ends.to[index] ?? 0) * gone + (ends.from[index] ?? 0) * (1 - gone);
    }

    function headFor(values: var, duration: int, delay: int): void {
        const to = way.to;
        if (to.length && values.every((value, index) => value === to[index]))
            return;
        const start = to.map((_, index) => at(index));
        setOff(start, values, to.length ? duration : 0, delay);
    }

    function setOff(start: var, end: var, duration: int, delay: int): void {
        run.stop();
        way.from = start;
        way.to = end;
        const gone = duration > 0 ? 0 : 1;
        if (progress === gone)
            wayChanged();
        else
            progress = gone;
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
