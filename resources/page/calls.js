// The choices that take no tile, as buttons on the felt. Pointing at a trump sorts the hand by it.

import { make, part } from "./make.js";
import { say } from "./words.js";

export const callButtons = () => [...part("calls").querySelectorAll("button")];

export function showCalls(calls, { onConsidered, onMade }) {
    let pointed = null;

    function buttonFor(call) {
        return make("button", {
            class: "quiet",
            "aria-label": call.spoken,
            "data-call": call.move,
            "data-first": call.first,
            "aria-current": call.tried === true,
            focus(event) {
                if (call.order) {
                    callButtons().forEach(button => button.setAttribute("aria-current", button === event.currentTarget));
                    onConsidered(call);
                }
            },
            // A call cannot be taken back, so a finger's first tap only points at it.
            click(event) {
                if (call.move && (pointed === call || !event.detail))
                    return onMade(call.move);
                pointed = call;
                callButtons().forEach(button => button.setAttribute("aria-pressed", button === event.currentTarget));
                // Safari does not focus a button that is tapped.
                event.currentTarget.focus();
            },
        }, call.text);
    }

    const groups = [calls.filter(call => call.order), calls.filter(call => !call.order)].filter(group => group.length);
    part("calls").replaceChildren(...groups.map(group =>
        make("div", {}, make("small", {}, say(group[0].move ? "tapTwice" : "tryTrumps")), ...group.map(buttonFor))));
    part("calls").hidden = !calls.length;
}
