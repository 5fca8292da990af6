import type { ReactiveController, ReactiveControllerHost } from "lit";

export interface Size {
  readonly width: number;
  readonly height: number;
  /** The font's size. */
  readonly em: number;
}

/** Follows the size of the `.graph` in an element, and has the element drawn again when that changes. */
export class GraphSize implements ReactiveController {
  current?: Size;
  private readonly resized = new ResizeObserver(([entry]) => {
    if (!entry) return;
    const { width, height } = entry.contentRect;
    const em = Number.parseFloat(getComputedStyle(entry.target).fontSize);
    this.current = width && height ? { width, height, em } : undefined;
    this.host.requestUpdate();
  });

  constructor(private readonly host: ReactiveControllerHost & Element) {
    host.addController(this);
  }

  hostConnected(): void {
    void this.host.updateComplete.then(() => {
      const box = this.host.querySelector(".graph");
      if (box?.isConnected) this.resized.observe(box);
    });
  }

  hostDisconnected(): void {
    this.resized.disconnect();
  }
}
