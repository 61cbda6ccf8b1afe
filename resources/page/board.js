// The board, where the host has laid it out, and the places where a tile could go.

import { make, part, portrait, tileFace } from "./make.js";

const LEAST_TARGET = 44, LEAST_FOR_MANY_PIPS = 24;
const LOCOMOTIVE = "M-4.4-3.6h4.2v.9h-.4v1.5h2.4v-1.9h-.4v-.9h2.3v.9h-.4v1.9h.7v2.8h.6v1.2h-8.6v-5.5h-.4z";
const laid = new Map();
let ends = [];

const middle = ([x, y, width, height]) => [x + width / 2, y + height / 2];
const mostPips = size => size < LEAST_FOR_MANY_PIPS ? 6 : 9;
const within = (area, ...children) => make("g", { transform: `translate(${middle(area)}) scale(${area[2]})` }, ...children);
const box = ([x, y, width, height], more) => make("rect", { x, y, width, height, ...more });
const lying = ([x, y, size, angle]) => `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${size})`;

export function onTheBoard(x, y) {
    const point = new DOMPoint(x, y).matrixTransform(part("board").getScreenCTM().inverse());
    return [point.x, point.y];
}

function number(area, needs, kind = "") {
    const disc = within(area, make("circle", { r: 0.47 }), make("text", {}, needs < 0 ? "★" : needs));
    disc.setAttribute("class", `number ${kind}`);
    return disc;
}

function track({ track, angle, open, owed }) {
    return box(track, { class: `track ${owed ? "owed" : open ? "open" : ""}`, rx: 0.3 * track[3], transform: `rotate(${angle} ${middle(track)})` });
}

function signsOf(train, textSize) {
    const wheels = [[-2.2, 1.6], [0.5, 1], [2.4, 1]].map(([cx, r]) => make("circle", { cx, cy: 4.4 - r, r }));
    const facing = `scale(${Math.abs(train.angle) > 90 ? -0.1 : 0.1} 0.1)`, [x, y] = middle(train.count_area);
    return [
        within(train.face, portrait(train)),
        ...train.tucked ? [make("text", { class: "tucked", x, y, "font-size": textSize }, `+${train.tucked}`)] : [],
        ...train.marked ? [within(train.marker_area, make("g", { class: `marker side${train.side}`, transform: facing }, make("path", { d: LOCOMOTIVE }), ...wheels))] : [],
    ];
}

// On the tile's upper edge, where it hides no pip: by its bar, or at a double's corner, since a tile may lie against that bar.
function laidBy(seat, [high, low], angle) {
    const turn = angle * Math.PI / 180, across = Math.sin(turn) > 0 ? -0.5 : 0.5, along = high !== low ? 0 : Math.cos(turn) > 0 ? -1 : 1;
    return make("g", { transform: `translate(${across} ${along}) rotate(${-angle}) scale(0.52)` }, portrait(seat));
}

function pegboard({ area, target, front }) {
    const [x, y, width, height] = area, lane = height / (front.length + 0.7), length = width - 2 * lane;
    const level = side => y + lane * (side + 0.85), step = length / target * (length < 4 * target ? 5 : 1);
    return [box(area, { class: "hub", rx: lane / 2 }), ...front.flatMap((score, side) => [
        make("line", { class: "holes", x1: x + lane, x2: x + lane + length + 1, y1: level(side), y2: level(side), "stroke-dasharray": `0 ${step}` }),
        make("circle", { class: `marker side${side}`, cx: x + lane + length * Math.min(1, score / target), cy: level(side), r: lane / 2 }),
    ])];
}

// `cameFrom` gives the element that a new tile flies from, if it has just been laid.
export function showBoard({ board, seats }, cameFrom) {
    part("board").setAttribute("viewBox", `0 0 ${board.size.join(" ")}`);
    part("board").setAttribute("aria-label", board.spoken);
    part("tracks").replaceChildren(
        ...board.trains.map(track),
        ...board.hubs.map(({ area }) => box(area, { class: "hub", rx: area[2] / (area[2] === area[3] ? 2 : 6) })));
    ends = board.ends.map(end => [end.area, number(end.area, end.number, end.lit ? "lit" : end.barred ? "barred" : end.uncounted ? "uncounted" : "")]);
    part("signs").replaceChildren(
        ...board.trains.flatMap(train => signsOf(train, board.hubs[0].text)),
        ...board.pegboards.flatMap(pegboard),
        ...board.captions.map(({ area, text, lit }) => make("text", { class: lit ? "caption lit" : "caption", x: middle(area)[0], y: middle(area)[1], "font-size": area[3] / 1.6 }, text)),
        ...ends.map(([, disc]) => disc));
    const gone = new Set(laid.keys());
    for (const { tile, spot, dim, by, badge } of board.tiles) {
        const key = tile.join("-");
        if (!gone.delete(key)) {
            const from = cameFrom(key, by)?.getBoundingClientRect();
            laid.set(key, part("tiles").appendChild(make("g", { "data-tile": key })));
            if (from) {
                laid.get(key).style.transform = lying([...onTheBoard(from.x + from.width / 2, from.y + from.height / 2), spot[2], 0]);
                laid.get(key).getBoundingClientRect();
            }
        }
        const element = laid.get(key);
        element.setAttribute("class", `${dim ? "dim" : ""} ${by === undefined ? "" : `latest side${seats[by].side}`}`);
        element.replaceChildren(...tileFace(tile, spot[3], mostPips(spot[2]), badge), ...by === undefined ? [] : [laidBy(seats[by], tile, spot[3])]);
        element.style.transform = lying(spot);
    }
    for (const key of gone) {
        laid.get(key).remove();
        laid.delete(key);
    }
}

// While one is being chosen they are buttons, and otherwise only ghosts.
export function showWays(held, choosing = false) {
    const ways = (held?.ways ?? []).filter(way => way.tag);
    // A ghost's own tag has the number, which would otherwise show through its pips.
    for (const [area, disc] of ends)
        disc.style.visibility = ways.some(({ spot: [x, y, size] }) => Math.hypot(middle(area)[0] - x, middle(area)[1] - y) < size) ? "hidden" : "";
    part("ways").replaceChildren(...ways.map(way => {
        const [x, y, size, angle] = way.spot, [left, top, width, height] = way.tag, reach = Math.max(LEAST_TARGET, 1.6 * size);
        const disc = way.needs >= 0 ? height : 0;
        const tag = width === 0 ? [] : [
            box(way.tag, { class: "tag", rx: height / 2 }),
            ...disc ? [number([left, top, disc, disc], way.needs)] : [],
            make("text", { class: "caption", x: left + (disc + width) / 2, y: top + height / 2, "font-size": height / 1.55 }, way.words),
        ];
        const asAButton = choosing ? { role: "button", tabindex: 0, "aria-label": way.spoken, "data-move": way.move } : { "aria-hidden": "true" };
        return make("g", asAButton,
            box([x - reach / 2, y - reach / 2, reach, reach], { class: "reach" }),
            make("g", { class: "ghost", transform: `translate(${x} ${y}) rotate(${angle}) scale(${size})` }, ...tileFace(held.tile, angle, mostPips(size))),
            ...tag);
    }));
}

export function nearestWay(ways, clientX, clientY) {
    const [x, y] = onTheBoard(clientX, clientY), distance = way => Math.hypot(way.spot[0] - x, way.spot[1] - y);
    return [...ways].sort((one, other) => distance(one) - distance(other))[0];
}

// The next one that way on screen, or the same if there is none.
export function wayTowards(ways, from, [right, down]) {
    const along = way => right * way.spot[0] + down * way.spot[1];
    const order = [...ways].sort((one, other) => along(one) - along(other));
    return order[order.indexOf(from) + 1] ?? from;
}
