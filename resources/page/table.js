// The scene that the host has sent, and what its reader does with it. The page knows no rules.

import { nearestWay, showBoard, showWays, wayTowards } from "./board.js";
import { callButtons, showCalls } from "./calls.js";
import { fitHand, rack, tileNamed, tiles } from "./hand.js";
import { part, tell } from "./make.js";
import { showSeats } from "./seats.js";
import { playSounds } from "./sound.js";
import { say } from "./words.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SHIFTS = { ",": -1, ".": 1 };
// A second tap so soon and so near is half of a double tap, whatever has come under the finger meanwhile.
const DOUBLE_TAP_MS = 600, DOUBLE_TAP_PX = 48, SLOW_MS = 700;

export function table({ send, memory, keep, onNews }) {
    let scene = null, chosen = "", barred = false, goneOn = false, lastTap = null, byKeys = false;
    // What has come since a result that is still being read, and what its reader is told of that.
    let postponed = null, news = "";
    let callsShown = "", considered = null;

    const held = key => scene?.hand.find(({ tile }) => tile.join("-") === key);
    const awaitsUs = ({ seats }) => seats.some(seat => seat.own && seat.on_turn);
    const isOnTurn = () => !barred && awaitsUs(scene);
    const wayButton = way => part("ways").querySelector(`[data-move="${CSS.escape(way.move)}"]`);
    const position = ({ at }) => at.slice(at.indexOf("/"));
    const sound = names => memory.mute || playSounds(names);
    const hand = rack({
        onChosen: choose,
        onPointed: key => chosen || showWays(isOnTurn() ? held(key) : null),
        onDropped: (key, x, y) => isOnTurn() && held(key).ways.length ? play(nearestWay(held(key).ways, x, y).move) : choose(key),
        onOrdered: order => keep({ order }),
    });

    function show(remark = "") {
        const onTurn = isOnTurn(), mayGoOn = scene.over && (postponed || (scene.over === "hand" && !goneOn));
        document.body.classList.toggle("coloured", scene.coloured);
        part("game").textContent = scene.game;
        part("goal").textContent = scene.goal;
        part("facts").textContent = scene.facts.join(" · ");
        part("sentence").textContent = remark || held(chosen)?.which || scene.sentence;
        part("detail").textContent = scene.detail;
        part("deed").textContent = mayGoOn ? say("continue") : scene.layless?.text ?? "";
        part("deed").hidden = !mayGoOn && !(onTurn && scene.layless);
        part("hand").hidden = Boolean(scene.over);
        showSeats(scene);
        if (callsShown !== (callsShown = onTurn ? JSON.stringify(scene.calls) : "")) {
            considered = null;
            showCalls(onTurn ? scene.calls : [], { onConsidered: consider, onMade: play });
        }
        const keys = tiles => tiles?.map(tile => tile.join("-"));
        hand.show(scene.hand, keys(considered?.order) ?? memory.order ?? [],
            { chosen, onTurn: onTurn && !scene.calls.length, trumps: keys(considered?.trumps) });
        const focused = document.activeElement.dataset.move;
        showWays(held(chosen), Boolean(chosen));
        if (focused && chosen)
            wayButton({ move: focused })?.focus({ preventScroll: true });
    }

    function consider(call) {
        considered = call;
        show();
    }

    function take(next) {
        const was = scene, moved = !was || position(was) !== position(next) || was.game !== next.game;
        const ownTurnBegins = next.seats.some((seat, number) => seat.own && seat.on_turn && !was?.seats[number]?.on_turn);
        if (was && (next.what === "dealt" || was.hand_number !== next.hand_number))
            keep({ order: [] });
        // On a slow network the buttons change long after the tap.
        if (moved && lastTap?.unanswered)
            lastTap = { ...lastTap, time: performance.now(), unanswered: false };
        [scene, chosen, goneOn] = [next, moved ? "" : chosen, goneOn && !moved];
        showBoard(scene, (key, by) => next.what === "moved" ? tileNamed(key) ?? part("seats").children[by] : null);
        show();
        if (goneOn && next.what !== "amended")
            send({ type: "next", at: scene.at });
        if (!moved)
            return;
        tell(scene.spoken);
        sound(scene.sounds);
        if (ownTurnBegins)
            buzz();
        if (byKeys && !part("menu").open && (isOnTurn() || scene.over || document.activeElement === document.body))
            pointAtSomething();
    }

    function buzz() {
        if (navigator.userActivation?.hasBeenActive)
            navigator.vibrate?.(60);
    }

    function postpone(deed, said = "") {
        const was = news;
        [postponed, news] = [deed, said];
        if (news !== was)
            onNews();
        if (news !== was && news === "awaited") {
            sound(["turn"]);
            buzz();
        }
    }

    function pointAtSomething() {
        const target = callButtons().find(button => button.dataset.first) ?? tiles().find(button => button.matches(".fits")) ?? (!part("deed").hidden ? part("deed") : scene.over ? part("status") : tiles()[0]);
        target.focus();
        showWays(isOnTurn() ? held(target.dataset.key) : null);
    }

    function play(move) {
        if (lastTap)
            lastTap.unanswered = true;
        send({ type: "move", at: scene.at, move });
        const asked = scene;
        setTimeout(() => scene === asked && !barred && show(say("sent")), SLOW_MS);
    }

    function choose(key) {
        const { ways, refusal, which } = held(key), was = chosen;
        if (!isOnTurn())
            return;
        if (ways.length === 1)
            return play(ways[0].move);
        chosen = ways.length && key !== was ? key : "";
        show(refusal);
        tell(refusal ?? (chosen ? which : ""));
        if (chosen)
            wayButton(ways.find(way => way.first)).focus({ preventScroll: true });
        else if (refusal)
            sound(["refusal"]);
    }

    function backOut() {
        const was = chosen;
        chosen = "";
        show();
        if (byKeys)
            tileNamed(was)?.focus();
    }

    function doTheDeed() {
        if (!scene.over)
            return play(scene.layless.move);
        const next = postponed;
        goneOn = true;
        postpone(null);
        if (next)
            return next();
        send({ type: "next", at: scene.at });
        show();
    }

    function tapTheBoard(event) {
        const button = event.target.closest("[data-move]");
        if (!chosen)
            return;
        if (!button)
            return backOut();
        // Places may lie closer together than a finger is wide.
        play(event.detail && event.target.matches(".reach") ? nearestWay(held(chosen).ways, event.clientX, event.clientY).move : button.dataset.move);
    }

    function pressAKey(event) {
        const focused = document.activeElement, way = held(chosen)?.ways.find(way => way.move === focused.dataset.move);
        const arrow = ARROWS[event.key], place = tiles().indexOf(focused), confirms = [" ", "Enter"].includes(event.key);
        const call = callButtons().indexOf(focused);
        byKeys = true;
        if (!scene || part("menu").open || event.ctrlKey || event.metaKey || event.altKey)
            return;
        if (confirms && event.repeat)
            event.preventDefault();
        else if (chosen && event.key === "Escape")
            backOut();
        else if (chosen && arrow)
            wayButton(wayTowards(held(chosen).ways, way ?? held(chosen).ways[0], arrow)).focus();
        else if (arrow && call >= 0)
            callButtons().at((call + arrow[0] + arrow[1]) % callButtons().length).focus();
        else if (way && confirms)
            play(way.move);
        else if (arrow?.[0] && place >= 0)
            tiles().at((place + arrow[0]) % tiles().length).focus();
        else if (arrow?.[0] && !scene.over && focused === part("deed"))
            tiles()[0]?.focus();
        else if (arrow?.[0] || (confirms && focused === document.body))
            pointAtSomething();
        else if (place >= 0 && event.key in SHIFTS)
            hand.shift(focused, SHIFTS[event.key]);
        else if (event.code === "KeyZ" && !event.repeat && !scene.over && !part("deed").hidden)
            doTheDeed();
        else
            return;
        event.preventDefault();
    }

    function dropASecondTap(event) {
        const box = event.target.closest("#hand button, #deed, [data-move]")?.getBoundingClientRect();
        if (!box)
            return;
        // A key or a screen reader presses the button itself, and no point of it.
        const [x, y] = event.detail ? [event.clientX, event.clientY] : [box.x + box.width / 2, box.y + box.height / 2];
        if (lastTap && performance.now() - lastTap.time < DOUBLE_TAP_MS && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_PX)
            event.stopPropagation();
        else
            lastTap = { x, y, time: performance.now() };
    }

    // `deed` is done now, or once the result that is in sight has been read.
    function afterTheResult(deed, said = "") {
        if (!scene?.over || goneOn)
            return deed();
        postpone(deed, said);
        show();
    }

    part("deed").addEventListener("click", doTheDeed);
    part("board").addEventListener("click", tapTheBoard);
    addEventListener("keydown", pressAKey);
    addEventListener("pointerdown", () => byKeys = false);
    addEventListener("click", dropASecondTap, { capture: true });
    addEventListener("resize", fitHand);
    return {
        afterTheResult,
        news: () => news && say(news),
        isShown: () => scene !== null,
        hear(next) {
            if (scene && position(scene) === position(next) && scene.game === next.game) {
                postpone(null);
                take(next);
            } else {
                afterTheResult(() => take(next), awaitsUs(next) ? "awaited" : "goneOn");
            }
        },
        // While the connection is lost, or a machine has the seat.
        bar(so) {
            [barred, chosen] = [so, so ? "" : chosen];
            if (scene)
                show();
        },
        clear() {
            [scene, chosen, goneOn] = [null, "", false];
            postpone(null);
        },
    };
}
