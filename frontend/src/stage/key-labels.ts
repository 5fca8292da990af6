// A scene names a key by its place on the keyboard. What is printed there depends on the layout.

/** Only Chromium has this, and only over HTTPS or on localhost. */
interface LayoutNavigator extends Navigator {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const SYMBOLS: Readonly<Record<string, string>> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

/** Digits are left out: every layout prints them in the same places, even one that types them with Shift. */
const MOVABLE = /^(Key[A-Z]|Comma|Period|Slash)$/;

const printed = new Map<string, string>();

/** Learns the layout from the browser if it will say, and from each key that is pressed. */
export function followLayout(changed: () => void, signal: AbortSignal): void {
  const learn = (character: string, code: string) => {
    const label = character.toUpperCase();
    if (!MOVABLE.test(code) || label.length !== 1 || printed.get(code) === label) return;
    printed.set(code, label);
    changed();
  };
  const pressed = ({ key, code, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent) =>
    altKey || ctrlKey || metaKey || shiftKey || learn(key, code);
  addEventListener("keydown", pressed, { signal, capture: true });
  void (navigator as LayoutNavigator).keyboard?.getLayoutMap().then((layout) => layout.forEach(learn));
}

export function keyLabel(code: string): string {
  return printed.get(code) ?? swapped(code) ?? usLabel(code);
}

/** If this key's usual letter has turned up on another, the two have likely changed places, as on AZERTY and QWERTZ. */
function swapped(code: string): string | undefined {
  const [other] = [...printed].find(([, label]) => label === usLabel(code)) ?? [];
  return other && usLabel(other);
}

function usLabel(code: string): string {
  return SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, "").replace(/^(Shift|Control)(Left|Right)$/, "$2 $1");
}
