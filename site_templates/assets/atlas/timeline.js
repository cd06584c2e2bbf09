// The slider that plays the war turn by turn.

import { button, h } from "../dom.js";

const STEP_MS = 900;

/** @param {number[]} turns @param {(turn: number) => void} onTurn */
export function timeline(turns, onTurn) {
  const last = turns.length - 1;
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": "Turn" });
  const said = h("output");
  const play = button("Play", () => (timer ? stop() : start()));
  let timer = 0;

  function stop() {
    clearInterval(timer);
    timer = 0;
    play.textContent = "Play";
  }

  function start() {
    const step = () => {
      onTurn(turns[(slider.valueAsNumber + 1) % turns.length]);
      if (slider.valueAsNumber === last) stop();
    };
    timer = setInterval(step, STEP_MS);
    play.textContent = "Pause";
    step();
  }

  slider.addEventListener("input", () => {
    stop();
    onTurn(turns[slider.valueAsNumber]);
  });
  return {
    element: last ? h("div", { class: "atlas-time" }, play, slider, said) : h("div"),
    /** @param {number} turn */
    show(turn) {
      slider.valueAsNumber = turns.indexOf(turn);
      said.value = turn === turns[0] ? "The start" : `After turn ${turn}`;
      slider.setAttribute("aria-valuetext", said.value);
    },
  };
}
