import QtQuick

// Carries a few numbers to new values. Unlike a Behavior it can be paused, and can wait before it sets off.
QtObject {
    id: glide

    required property bool paused
    property list<real> from
    property list<real> to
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

    function headFor(values: list<real>, duration: int, delay: int): void {
        if (to.length && values.every((value, index) => value === to[index]))
            return;
        const start = to.map((_, index) => at(index));
        setOff(start, values, to.length ? duration : 0, delay);
    }

    function setOff(start: list<real>, end: list<real>, duration: int, delay: int): void {
        run.stop();
        from = start;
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
