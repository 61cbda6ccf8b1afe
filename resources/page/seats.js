// Who is at the table; and after a hand, what each was left with.

import { make, part, portrait, tilePicture } from "./make.js";

const face = seat => make("svg", { viewBox: "-0.5 -0.5 1 1", "aria-hidden": "true" }, portrait(seat));

export function showSeats({ seats, over }) {
    part("seats").classList.toggle("many", seats.length > 4);
    part("seats").replaceChildren(...seats.map(seat =>
        make("li", { class: `side${seat.side}${seat.own ? " own" : ""}`, "aria-current": seat.on_turn && "true", "aria-label": seat.spoken },
            make("p", {}, make("span", { class: "name" }, seat.name), make("span", { class: "tag" }, seat.own ? `(${seat.tag})` : "")),
            make("p", {}, face(seat), make("b", {}, seat.score), make("i", {}, seat.tiles)),
            make("small", {}, seat.deed || (seat.own ? "" : seat.tag)))));
    part("showdown").hidden = !over;
    part("showdown").replaceChildren(...seats.filter(seat => over && seat.held.length).map(seat =>
        make("li", { "aria-label": `${seat.name}: ${seat.held.map(tile => tile.join("–")).join(", ")}. ${seat.deed}` },
            make("span", {}, seat.name, make("small", {}, seat.deed)),
            ...seat.held.map(tile => tilePicture(tile, false, 6)))));
}
