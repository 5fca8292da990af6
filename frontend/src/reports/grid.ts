import { html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

interface Row {
  readonly id: number;
  readonly name: string;
  /** A digit for each step: its place in `statuses`. */
  readonly cells: string;
}

interface Data {
  readonly statuses: readonly { readonly key: string; readonly label: string }[];
  readonly steps: readonly { readonly title: string; readonly address: string }[];
  readonly rows: readonly Row[];
}

/** Rows and columns to move by. */
const MOVES: Record<string, readonly [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** Students against steps. Each cell is a link; the grid is one tab stop, and the arrow keys move within it. */
@customElement("pinion-progress-grid")
export class ProgressGrid extends LitElement {
  @property({ attribute: false }) json = "";

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): unknown {
    const data: Data | undefined = this.json ? JSON.parse(this.json) : undefined;
    if (!data?.rows.length) return nothing;
    return html`<table role="grid" aria-label="Students and steps" @keydown=${this.move} @focusin=${this.follow}>
      <thead>
        <tr>
          <th scope="col">Student</th>
          ${data.steps.map(({ title }, step) => html`<th scope="col" title=${title}><span>${step + 1}. ${title}</span></th>`)}
        </tr>
      </thead>
      <tbody>${repeat(
        data.rows,
        ({ id }) => id,
        (row) => this.row(row, data),
      )}</tbody>
    </table>`;
  }

  protected override updated(): void {
    if (!this.querySelector("a[tabindex='0']")) this.querySelector("a")?.setAttribute("tabindex", "0");
  }

  private row({ id, name, cells }: Row, { steps, statuses }: Data): unknown {
    const links = steps.map(({ title, address }, step) => {
      const status = statuses[Number(cells[step])];
      const label = `${name}, ${title}: ${status?.label}`;
      return html`<td><a href=${address + id} tabindex="-1" class="standing ${status?.key}" aria-label=${label} title=${label}></a></td>`;
    });
    return html`<tr><th scope="row">${name}</th>${links}</tr>`;
  }

  private follow({ target }: FocusEvent): void {
    if (!(target instanceof HTMLAnchorElement)) return;
    this.querySelector("a[tabindex='0']")?.setAttribute("tabindex", "-1");
    target.tabIndex = 0;
  }

  private move(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    const cell = (event.target as Element).closest("td");
    const row = cell?.closest("tr");
    const rows = cell?.closest("tbody")?.rows;
    if (!move || !cell || !row || !rows || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = rows[clamp(row.sectionRowIndex + move[0], 0, rows.length - 1)];
    next?.cells[clamp(cell.cellIndex + move[1], 1, row.cells.length - 1)]?.querySelector("a")?.focus();
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
