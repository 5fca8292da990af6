import { html } from "lit";

/** Asks which of two versions of the code is to stay. */
export function versionChoice(words: string, other: string, choose: (useOther: boolean) => void) {
  return html`<div class="playground-choice">
    <p role="alert">${words} Only the one that you choose is kept.</p>
    <pre role="group" aria-label="The other version" tabindex="0">${other}</pre>
    <div class="actions">
      <button type="button" class="playground-button" @click=${() => choose(true)}>Use that version</button>
      <button type="button" class="playground-button" @click=${() => choose(false)}>Keep mine</button>
    </div>
  </div>`;
}

export function startOverChoice(choose: (startOver: boolean) => void) {
  return html`<div class="playground-choice">
    <p role="alert">Go back to the lesson’s starting code? Undo in the editor brings yours back, until you leave this step.</p>
    <div class="actions">
      <button type="button" class="playground-button" @click=${() => choose(true)}>Replace my code</button>
      <button type="button" class="playground-button" @click=${() => choose(false)}>Cancel</button>
    </div>
  </div>`;
}
