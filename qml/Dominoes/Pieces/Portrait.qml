import QtQuick
import Dominoes.Theme

// A character's face, or a person's initial, in a ring of their side's colour.
Item {
    id: portrait

    required property string character
    required property int side
    property string initial
    property string mood: "calm"

    objectName: "portrait"
    height: width

    Painted {
        source: by("portrait", {
            size: Math.max(1, Math.round(portrait.width)) * density,
            who: portrait.character,
            mood: portrait.character ? portrait.mood : "calm",
            colour: Theme.sideColours[portrait.side],
            initial: portrait.initial
        })
    }
}
