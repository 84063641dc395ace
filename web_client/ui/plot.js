import { number } from "../core/words.js";
import { html } from "../vendor/preact.js";
import { loadStyle } from "./lazy.js";

loadStyle(new URL("figures.css", import.meta.url));

/**
 * A line through evenly spaced values, shaded to a baseline. It fills its container's width.
 * @param {object} props
 * @param {string} props.label What the plot shows, in words, for those who cannot see it.
 * @param {number[]} props.values
 * @param {number} [props.baseline]
 * @param {[number, number]} [props.range] By default, just enough for the values.
 * @param {(value: number) => string} [props.format]
 * @param {[string, string]} [props.ends] Captions under the first and the last value.
 * @param {number} [props.marked] The index with a dot; by default the last.
 */
export function Plot({ label, values, baseline = 0, range, format = number, ends, marked }) {
  const [low, high] = range ?? [Math.min(baseline, ...values), Math.max(baseline, ...values)];
  /** @param {number} index */
  const x = (index) => (100 * index) / Math.max(1, values.length - 1);
  /** @param {number} value */
  const y = (value) => (high === low ? 50 : (100 * (high - value)) / (high - low));
  const line = values.map((value, index) => `${x(index)},${y(value)}`).join(" ");
  const dot = marked ?? values.length - 1;
  // A baseline close to either end would print over that end's label.
  const clear = y(baseline) > 12 && y(baseline) < 88;
  const ticks = [...new Set([high, low, clear ? baseline : low])];
  return html`
    <div class="plot" role="img" aria-label=${label}>
      <div class="plot-area">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points="0,${y(baseline)} ${line} ${x(values.length - 1)},${y(baseline)}" />
          <line x1="0" x2="100" y1=${y(baseline)} y2=${y(baseline)} />
          <polyline points=${line} />
        </svg>
        ${ticks.map((tick) => html`<span style=${{ top: `${y(tick)}%` }}>${format(tick)}</span>`)}
        <i style=${{ left: `${x(dot)}%`, top: `${y(values[dot])}%` }} />
      </div>
      ${ends && html`<div class="plot-ends"><span>${ends[0]}</span><span>${ends[1]}</span></div>`}
    </div>`;
}
