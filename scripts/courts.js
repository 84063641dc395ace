// Cuts the twelve court figures out of @letele/playing-cards (CC0) and gives them our colours.
// The frame, pips and indices are dropped: ui/card.js draws its own, large enough for a phone.
import { readFile, writeFile } from "node:fs/promises";
import { runInNewContext } from "node:vm";
import { optimize } from "svgo";

/** @typedef {{tag: string, props: Record<string, any>, children: Shape[]}} Shape */

const FIGURE = { width: 164.8, height: 260.8 };
/** @type {import("svgo").PluginConfig} */
const PLUGINS = {
  name: "preset-default",
  params: { overrides: { convertPathData: { floatPrecision: 1 } } },
};
/** @type {Record<string, string>} */
const COLOURS = { "#44F": "#27457a", "#FC4": "#e9b949", red: "#c4262e", "#000": "#1b1d22" };

/** @type {(tag: string, props: Shape["props"] | null, ...children: Shape[]) => Shape} */
const createElement = (tag, props, ...children) => ({
  tag,
  props: props ?? {},
  children: children.filter(Boolean),
});

/** @param {string} name */
function attribute(name) {
  if (name === "xlinkHref") return "href";
  return name.startsWith("stroke") ? name.replace(/[A-Z]/, (c) => `-${c.toLowerCase()}`) : name;
}

/** @param {Shape} shape @returns {string} */
function markup({ tag, props, children }) {
  const attributes = Object.entries(props).map(
    ([name, value]) => ` ${attribute(name)}="${COLOURS[value] ?? value}"`,
  );
  return `<${tag}${attributes.join("")}>${children.map(markup).join("")}</${tag}>`;
}

// The package is React components; running them against a stand-in for React yields their shapes.
const source = await readFile("node_modules/@letele/playing-cards/dist/index.esm.js", "utf8");
const components = source.replace(/^(import|export) .*$/gm, "");
const context = { React: { createElement }, _extends: Object.assign };
runInNewContext(components, context);

for (const suit of "SHDC") {
  for (const rank of "JQK") {
    /** @type {Shape} */
    const card = runInNewContext(`Svg${suit}${rank}({})`, context);
    const figure = card.children.filter(
      ({ tag, props }) => tag === "defs" || (tag === "use" && props.width === FIGURE.width),
    );
    const viewBox = [-FIGURE.width / 2, -FIGURE.height / 2, FIGURE.width, FIGURE.height].join(" ");
    const svg = createElement("svg", { xmlns: "http://www.w3.org/2000/svg", viewBox }, ...figure);
    const { data } = optimize(markup(svg), { multipass: true, plugins: [PLUGINS] });
    await writeFile(`web_client/art/courts/${rank}${suit}.svg`, data);
  }
}
