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
let madeFor = {}; // the text that the suggestions were made for
let wanted = false; // whether suggestions are being shown, or waited for
let pause = 0;

// `send(text, file)` resolves to whether the text was taken.
export function startComposer(send, showHint) {
  byId("composer").onsubmit = async (event) => {
    event.preventDefault();
    const text = box.value;
    const [file] = picker.files;
    if (!text.trim()) return;
    if (file && !(await isReadable(file))) {
      removeFile();
      return showHint("That file has changed since you attached it. Attach it again.");
    }
    if (box.value !== text) return; // it was sent or changed while the file was checked
    setText("");
    closeSuggestions();
    if (await send(text, file)) {
      removeFile();
    } else if (!box.value) {
      setText(text); // to be corrected
    }
  };
  box.oninput = () => {
    fitToText();
    askForSuggestions();
  };
  box.onkeydown = onKey;
  box.onblur = () => closeSuggestions();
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
  } else if (event.key === "Tab" && wanted && !event.shiftKey) {
    complete();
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
  closeSuggestions({ keepShown: true });
  if (!box.value.trim() || box.value.includes("\n")) return closeSuggestions();
  wanted = true;
  pause = setTimeout(fetchSuggestions, PAUSE_MILLISECONDS);
}

// They are for the text before the caret, and whatever is after it stays.
async function fetchSuggestions() {
  const whole = box.value;
  const line = whole.slice(0, box.selectionStart);
  const answer = await post("suggest", { line }).catch(() => ({}));
  if (!wanted || whole !== box.value) return;
  madeFor = { whole, rest: whole.slice(line.length) };
  showSuggestions(answer.suggestions ?? []);
}

function closeSuggestions({ keepShown = false } = {}) {
  clearTimeout(pause);
  wanted = false;
  highlight(NONE);
  if (!keepShown) showSuggestions([]);
}

function showSuggestions(found) {
  suggestions = found;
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

async function complete() {
  if (madeFor.whole !== box.value) await fetchSuggestions();
  const suggestion = suggestions[Math.max(highlighted, 0)];
  if (suggestion) choose(suggestion);
}

function highlight(index) {
  highlighted = index;
  [...list.children].forEach((item, each) => (item.ariaSelected = String(each === index)));
  list.children[index]?.scrollIntoView({ block: "nearest" });
  box.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
}

function choose(suggestion) {
  if (madeFor.whole !== box.value) return; // it would undo what has been typed since
  setText(suggestion.line + madeFor.rest.trimStart());
  box.setSelectionRange(suggestion.line.length, suggestion.line.length);
  if (suggestion.wants_file) {
    closeSuggestions();
    picker.click();
  } else {
    askForSuggestions();
  }
}

function isReadable(file) {
  return file.slice(0, 1).arrayBuffer().then(
    () => true,
    () => false,
  );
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
