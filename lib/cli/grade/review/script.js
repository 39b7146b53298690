// The forms work without this. It adds the keys, and shows the mark as you type.
const form = document.querySelector("#decision");
let asked = 0;
// A form that comes with an alert was refused, and still holds what was typed.
let isUnsaved = Boolean(form?.querySelector("[role=alert]").textContent);

async function preview() {
  const turn = ++asked;
  const body = new URLSearchParams(new FormData(form));
  const response = await fetch(`preview${location.search}`, {
    method: "POST",
    body,
  });
  const text = await response.text();
  if (response.ok && turn === asked) form.querySelector("output").value = text;
}

function warn() {
  form.querySelector("[role=alert]").textContent =
    "Nothing was saved, since the grader has stopped. Copy what you typed, and start it again.";
}

form?.querySelector("[autofocus]").select();
form?.addEventListener("input", () => {
  isUnsaved = true;
  preview().catch(warn);
});
addEventListener("beforeunload", (event) => {
  if (isUnsaved) event.preventDefault();
});
form?.addEventListener("keydown", (event) => {
  const isField = event.target.matches("input, textarea");
  if (
    event.key !== "Enter" || event.shiftKey || event.isComposing || !isField
  ) return;
  event.preventDefault();
  if (!event.repeat) form.requestSubmit(form.querySelector("button"));
});
form?.addEventListener("keydown", (event) => {
  const way = { PageUp: -1, PageDown: 1 }[event.key];
  if (!way) return;
  const pane = document.querySelector(
    event.shiftKey ? ".findings" : ".sources",
  );
  pane.scrollBy(0, 0.9 * way * pane.clientHeight);
});
// The browser would leave for an error page, and what was typed would be gone.
form?.addEventListener("submit", (event) => {
  event.preventDefault();
  const { name, value } = event.submitter;
  fetch("script.js", { method: "HEAD" }).then(() => {
    form.append(
      Object.assign(document.createElement("input"), {
        type: "hidden",
        name,
        value,
      }),
    );
    isUnsaved = false;
    form.submit();
  }, warn);
});
