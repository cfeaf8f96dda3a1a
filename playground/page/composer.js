// The box that commands are typed in, with its suggestions and any attached file.

import { byId, element } from "./dom.js";
import { post } from "./server.js";

const PAUSE_MILLISECONDS = 60; // in typing, before suggestions are asked for
const NONE = -1;

const box = byId("line");
const list = byId("suggestions");
const picker = byId("file");
const attached = byId("attached");

let suggestions = [];
let highlighted = NONE;
let asking = 0; // a timer, which also tells a late answer from the latest

// `send(text, file)` resolves to whether the text was taken.
export function startComposer(send) {
  byId("composer").onsubmit = async (event) => {
    event.preventDefault();
    const text = box.value;
    const [file] = picker.files;
    if (!text.trim()) return;
    setText("");
    closeSuggestions();
    if (await send(text, file)) {
      removeFile();
    } else if (!box.value) {
      setText(text); // to be corrected, or typed over
      box.select();
    }
  };
  box.oninput = () => {
    fitToText();
    askForSuggestions();
  };
  box.onkeydown = onKey;
  box.onblur = closeSuggestions;
  list.onmousedown = (event) => event.preventDefault(); // the box keeps the focus

  byId("attach").onclick = () => picker.click();
  picker.onchange = () => {
    showFile();
    box.focus();
  };
  attached.onclick = removeFile;
}

function onKey(event) {
  if (event.isComposing) return;
  const open = suggestions.length > 0;
  if (event.key === "Enter" && highlighted !== NONE) {
    choose(suggestions[highlighted]);
  } else if (event.key === "Enter") {
    box.form.requestSubmit();
  } else if (event.key === "Tab" && open && !event.shiftKey) {
    choose(suggestions[Math.max(highlighted, 0)]);
  } else if (event.key === "ArrowDown" && open) {
    highlight((highlighted + 1) % suggestions.length);
  } else if (event.key === "ArrowUp" && open) {
    highlight(highlighted > 0 ? highlighted - 1 : suggestions.length - 1);
  } else if (event.key === "Escape") {
    closeSuggestions();
  } else {
    return;
  }
  event.preventDefault();
}

function setText(text) {
  box.value = text;
  fitToText();
}

function fitToText() {
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight}px`;
}

function askForSuggestions() {
  clearTimeout(asking);
  highlight(NONE);
  const line = box.value;
  if (!line.trim() || line.includes("\n")) return closeSuggestions();
  const timer = setTimeout(async () => {
    const answer = await post("suggest", { line }).catch(() => ({}));
    if (timer === asking) showSuggestions(answer.suggestions ?? [], line);
  }, PAUSE_MILLISECONDS);
  asking = timer;
}

function closeSuggestions() {
  clearTimeout(asking);
  asking = 0;
  showSuggestions([]);
}

function showSuggestions(found, line) {
  suggestions = found.map((suggestion) => ({ ...suggestion, madeFor: line }));
  const items = suggestions.map((suggestion, index) =>
    element(
      "li",
      { id: `suggestion-${index}`, role: "option", onclick: () => choose(suggestion) },
      element("strong", {}, suggestion.label),
      element("span", {}, suggestion.detail),
    ),
  );
  list.replaceChildren(...items);
  list.hidden = items.length === 0;
  list.scrollTop = 0;
  box.ariaExpanded = String(!list.hidden);
  highlight(NONE);
}

function highlight(index) {
  highlighted = index;
  [...list.children].forEach((item, each) => (item.ariaSelected = String(each === index)));
  list.children[index]?.scrollIntoView({ block: "nearest" });
  box.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
}

function choose(suggestion) {
  if (suggestion.madeFor !== box.value) return; // it would undo what has been typed since
  setText(suggestion.line);
  if (suggestion.wants_file) {
    closeSuggestions();
    picker.click();
  } else {
    askForSuggestions();
  }
}

function showFile() {
  const [file] = picker.files;
  attached.hidden = !file;
  attached.textContent = file ? `${file.name} ✕` : "";
}

function removeFile() {
  picker.value = "";
  showFile();
}
