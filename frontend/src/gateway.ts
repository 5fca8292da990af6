/** What the plain pages of an LTI launch do for themselves. The server names it in `data-on-load`. */

const form = document.querySelector("form");

switch (document.querySelector("main")?.dataset.onLoad) {
  case "submit":
    form?.submit();
    break;
  case "continue-unless-framed":
    if (form && window.self === window.top) {
      form.target = "_self";
      form.submit();
    }
    break;
  case "close-registration":
    // It says nothing secret, and the LMS's page may be at any of a school's addresses.
    ((window.opener as Window | null) ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
    break;
}

const once = document.querySelector<HTMLButtonElement>("[data-once]");

// A launch works once, so a double click would open a second tab with an error.
form?.addEventListener("submit", () => {
  if (once) once.disabled = true;
});

const add = document.querySelector<HTMLButtonElement>("[data-needs-choice]");

if (add) {
  const follow = (): void => {
    add.disabled = document.querySelector("input:checked") === null;
  };
  form?.addEventListener("change", follow);
  follow();
}
