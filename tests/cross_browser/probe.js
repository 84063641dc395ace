// Runs in the page, after Testing Library, which finds elements by role and name in any engine.

const { queryAllByRole, queryAllByText } = window.TestingLibraryDom;
let lastPlace = "";

const isShown = (element) =>
  element.getClientRects().length > 0 &&
  getComputedStyle(element).visibility === "visible" &&
  !element.closest(".unseen");

/** Behind a modal dialog, nothing can be pressed. */
const inReach = () => [...document.querySelectorAll(":modal")].at(-1) ?? document.body;

const byRole = (role, name) =>
  queryAllByRole(inReach(), role, { name: new RegExp(name), hidden: true }).filter(isShown);

const tableIsBusy = () => document.querySelector(".table-screen[data-ready=false]");

window.probe = {
  /** What only a screen reader is told does not count. */
  shows(text) {
    const has = (element) => element.textContent.replace(/\s+/g, " ").includes(text);
    const innermost = (_, element) => has(element) && ![...element.children].some(has);
    return queryAllByText(document.body, innermost).some(isShown);
  },

  text: () => document.body.textContent,

  /** The table's phase, once its cards lie still. */
  phase: () => document.querySelector(".table-screen[data-ready=true]")?.dataset.phase,

  /** Where to press, once the element has stopped moving and a press there would reach it. */
  target(role, name) {
    const [element] = byRole(role, name);
    if (!element || element.matches(":disabled, [aria-disabled=true]") || tableIsBusy()) return;
    element.scrollIntoView({ block: "center", behavior: "instant" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const point = [Math.round(left + width / 2), Math.round(top + height / 2)];
    const before = lastPlace;
    lastPlace = `${name} ${point}`;
    const reached = (element.closest("label") ?? element).contains(
      document.elementFromPoint(...point),
    );
    if (before !== lastPlace || !reached) return;
    lastPlace = "";
    return point;
  },

  cards: (hand) =>
    byRole("group", hand).flatMap((group) => [...group.querySelectorAll(".card[aria-label]")]),

  cardNames: (hand) => window.probe.cards(hand).map((card) => card.getAttribute("aria-label")),

  overflow: () => document.documentElement.scrollWidth - document.documentElement.clientWidth,

  /** Ends fades and slides, so that a screenshot shows where they lead. */
  async settle() {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
    }
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return true;
  },

  /**
   * How clearly a screenshot shows each card's left edge on the card beneath: the faintest row's
   * darkest pixel, from 0 for white to 255 for black.
   */
  async edges(hand, png) {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes], { type: "image/png" }));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const boxes = window.probe.cards(hand).map((card) => card.getBoundingClientRect());
    return boxes.slice(1).map((box, index) => {
      if (box.left > boxes[index].right - 4) throw new Error("These cards do not overlap.");
      const rows = [];
      for (let y = box.top + 0.25 * box.height; y < box.bottom - 0.25 * box.height; y++) {
        const { data } = canvas.getImageData(Math.round(box.left) - 3, Math.round(y), 6, 1);
        rows.push(255 - Math.min(...data.filter((_, at) => at % 4 === 1)));
      }
      return Math.min(...rows);
    });
  },
};
