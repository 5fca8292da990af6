import { html, type TemplateResult } from "lit";

const PATHS = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  step: "M6 6.5v11l8.5-5.5zM18 6v12",
  reset: "M5 5v5h5M5.4 10a7.2 7.2 0 1 1-.1 4",
  expand: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  shrink: "M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5",
  layers: "M12 4l9 5-9 5-9-5zM3 14.5l9 5 9-5",
  tick: "M6.5 12.5l3.8 3.8 7.2-8.3",
  cross: "M8 8l8 8M16 8l-8 8",
  ruler: "M3 16L16 3l5 5L8 21zM7.5 11.5l2 2M11.5 7.5l2 2",
  point: "M12 11v2M11 12h2",
  comment: "M6 7h12v8h-7l-3 3v-3H6z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
};

export function icon(name: keyof typeof PATHS): TemplateResult {
  return html`<svg class="stage-icon stage-icon-${name}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}
