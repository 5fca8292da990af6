/**
 * `<pinion-theme>`: a button that steps through the system, light and dark themes.
 *
 * The choice is the `data-theme` attribute of `<html>`. Whatever paints for itself, as a canvas does, should watch that
 * attribute as well as `prefers-color-scheme`.
 */

const STORAGE_KEY = "pinion-theme";

const THEMES = {
  system: {
    next: "light",
    icon: '<circle cx="12" cy="12" r="8"/><path d="M12 4a8 8 0 0 1 0 16z" fill="currentColor"/>',
  },
  light: {
    next: "dark",
    icon: '<circle cx="12" cy="12" r="4"/><path d="M12 3v2m0 14v2M3 12h2m14 0h2M5.6 5.6 7 7m10 10 1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4"/>',
  },
  dark: { next: "system", icon: '<path d="M20 14A8 8 0 1 1 10 4a6.5 6.5 0 0 0 10 10z"/>' },
} as const;

type Theme = keyof typeof THEMES;

function currentTheme(): Theme {
  const theme = document.documentElement.dataset.theme;
  return theme === "light" || theme === "dark" ? theme : "system";
}

class ThemeButton extends HTMLElement {
  readonly #button = document.createElement("button");

  connectedCallback(): void {
    this.#button.onclick = () => this.#choose(THEMES[currentTheme()].next);
    this.replaceChildren(this.#button);
    this.#render();
  }

  #choose(theme: Theme): void {
    document.documentElement.dataset.theme = theme;
    this.#render();
    try {
      localStorage.setItem(STORAGE_KEY, theme);
    } catch {
      // Where storage is blocked, the choice lasts until the page is reloaded.
    }
  }

  #render(): void {
    const theme = currentTheme();
    const label = `Theme: ${theme}. Switch to ${THEMES[theme].next}`;
    this.#button.title = label;
    this.#button.ariaLabel = label;
    this.#button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true">${THEMES[theme].icon}</svg>`;
  }
}

customElements.define("pinion-theme", ThemeButton);
