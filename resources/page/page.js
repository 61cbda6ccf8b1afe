// From the link to a seat: the door, the wait, and whatever keeps the table from being played.

import { connection } from "./connection.js";
import { make, part, tell, tileFace } from "./make.js";
import { memoryOf } from "./memory.js";
import { menu, showAnswer } from "./menu.js";
import { wakeTheSound } from "./sound.js";
import { table } from "./table.js";
import { knows, language, say } from "./words.js";

const RESIZED_MS = 80;
// Whatever ends the sentence that a link was sent in is no part of it.
const code = location.hash.replace(/%../g, "").toLowerCase().replace(/[^a-z0-9]/g, "");
const { memory, keep } = memoryOf(code);
const main = document.querySelector("main");
let notices = { notices: [], lent: false }, lost = false, knocking = false, reached = false, resizing = 0;

const { call, hangUp, send, isCalling } = connection({ onSealed: sayHello, onMessage: hear, onLost: lose });
const felt = table({ send, memory, keep, onNews: showNotices });

function sayHello() {
    send({ type: "hello", code, secret: memory.secret, page: true, languages: [language] });
    tellTheSize();
}

function tellTheSize() {
    const { clientWidth: width, clientHeight: height } = part("felt");
    if (width && height)
        send({ type: "resize", width, height });
}

function standBy(reason, { door = false, again = false } = {}) {
    felt.clear();
    part("menu").close();
    [main.hidden, part("hall").hidden, part("door").hidden, part("again").hidden] = [true, false, !door, !again];
    part("reason").textContent = reason;
    tell(reason);
}

function showNotices() {
    const text = lost ? say("reconnecting") : [felt.news(), ...notices.notices].join(" ").trim(), words = part("notices").firstChild;
    if (text && text !== words.textContent)
        tell(text);
    words.textContent = text;
    part("notices").hidden = !text;
    part("reclaim").hidden = lost || !notices.lent;
    main.classList.toggle("lost", lost);
    felt.bar(lost || notices.lent);
}

function lose() {
    lost = true;
    showNotices();
    if (!felt.isShown())
        standBy(say(reached ? "reconnecting" : "cannotConnect"));
}

function hear(message) {
    reached = true;
    if (lost) {
        lost = false;
        showNotices();
    }
    switch (message.type) {
    case "door":
        // A secret that opens nothing is of a guest whom the host has removed.
        if (memory.secret)
            keep({ secret: "", removed: true });
        return knocking ? send({ type: "knock", name: memory.name }) : standBy(memory.removed ? say("removed") : "", { door: true });
    case "knocking":
        return standBy(say("knocking"));
    case "welcome":
        knocking = false;
        return keep({ secret: message.secret, removed: false });
    case "waiting":
        notices = { notices: [], lent: false };
        showNotices();
        return felt.afterTheResult(() => standBy(message.text));
    case "scene":
        [main.hidden, part("hall").hidden] = [false, true];
        stayAwake();
        return felt.hear(message);
    case "notices":
        notices = message;
        return showNotices();
    case "answer":
        return showAnswer(message);
    case "refused":
        if (message.why === "not now")
            return;
        hangUp();
        knocking = false;
        if (message.why === "removed")
            keep({ secret: "", removed: true });
        // A table that is opened again has another code.
        const again = !["wrong code", "closed"].includes(message.why);
        const leave = () => standBy(say(knows(message.why) ? message.why : "unreadable"), { again });
        return message.why === "closed" ? felt.afterTheResult(leave) : leave();
    }
}

let wakeLock = null;

// Only a page that came by HTTPS is allowed to.
function stayAwake() {
    wakeLock ??= navigator.wakeLock?.request("screen").then(lock => lock.onrelease = () => wakeLock = null, () => wakeLock = null);
}

document.documentElement.lang = language;
document.title = say("title");
for (const element of document.querySelectorAll("[data-text]"))
    element.textContent = say(element.dataset.text);
for (const element of document.querySelectorAll("[data-label]"))
    element.setAttribute("aria-label", say(element.dataset.label));
part("emblem").append(make("g", { transform: "rotate(-90)" }, ...tileFace([6, 3])));
part("name").value = memory.name;
part("sound").checked = !memory.mute;
part("sound").addEventListener("change", () => keep({ mute: !part("sound").checked }));
part("door").addEventListener("submit", event => {
    event.preventDefault();
    keep({ name: part("name").value });
    knocking = true;
    send({ type: "knock", name: memory.name });
});
part("again").addEventListener("click", () => {
    standBy(say("connecting"));
    call();
});
part("reclaim").addEventListener("click", () => send({ type: "reclaim" }));
menu(about => send({ type: "ask", about }));
new ResizeObserver(() => {
    clearTimeout(resizing);
    resizing = setTimeout(tellTheSize, RESIZED_MS);
}).observe(part("felt"));
addEventListener("click", wakeTheSound);
addEventListener("keyup", wakeTheSound);
addEventListener("hashchange", () => location.reload());
// A phone that has been locked may not know yet that its connection is dead.
document.addEventListener("visibilitychange", () => document.hidden || (isCalling() && memory.secret && call()));
standBy(say(code ? "connecting" : "noCode"));
if (code)
    call();
