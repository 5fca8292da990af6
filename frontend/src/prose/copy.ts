const FEEDBACK_MILLIS = 2000;

export function addCopyButton(parent: HTMLElement, code: HTMLElement): void {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "copy";
  button.textContent = "Copy";
  button.setAttribute("aria-live", "polite");
  let timer = 0;
  button.addEventListener("click", async () => {
    button.textContent = (await copy(code)) ? "Copied" : "Selected: copy it now";
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      button.textContent = "Copy";
    }, FEEDBACK_MILLIS);
  });
  parent.append(button);
}

async function copy(code: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    return true;
  } catch {
    // A school that serves plain HTTP has no clipboard API, but the older command still works there.
    getSelection()?.selectAllChildren(code);
    return document.execCommand("copy");
  }
}
