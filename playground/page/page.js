// The page as a whole: who is playing where, what they see, and what they do.

import { startComposer } from "./composer.js";
import { byId, element } from "./dom.js";
import { BUTTON, drawForm, drawMessage, drawRow } from "./messages.js";
import { get, moveSeat, post, seat } from "./server.js";

const LOOK_EVERY_MILLISECONDS = 1000;
const A_LITTLE_WAY = 40; // pixels
const OUT_OF_REACH =
  "The playground is not answering. If it has stopped, start it again and open its new address.";
const NO_ANSWER = "That got no answer. Check whether it was done before you try again.";

const log = byId("messages");
const pinned = byId("pinned");
const drawn = new Map(); // each message's element and data, by its id
const lastRead = new Map(); // the latest message seen, by person and channel
let version = null;
let lastScrolledTo = 0;
let pinnedFrom = null; // the element of the message whose controls are pinned

// Looking

// Draws the screen again, and returns the messages that are new and those that changed.
async function refresh() {
  const screen = await get("screen");
  version = screen.version;
  showPeople(screen.people);
  showChannels(screen.channels);
  showExamples(screen.examples);
  const changes = showMessages(screen.messages);
  if (!pinnedFrom?.isConnected) unpin(); // its message has changed or gone
  // A picture has no height until it has loaded.
  await Promise.allSettled([...log.querySelectorAll("img")].map((picture) => picture.decode()));
  return changes;
}

function showMessages(messages) {
  const kept = new Set(messages.map((message) => message.id));
  for (const [id, { article }] of drawn) {
    if (!kept.has(id)) {
      article.remove();
      drawn.delete(id);
    }
  }

  const changes = { added: [], edited: [] };
  for (const [index, message] of messages.entries()) {
    const old = drawn.get(message.id);
    if (JSON.stringify(old?.message) === JSON.stringify(message)) continue;
    const article = drawMessage(message, listenersFor(message));
    drawn.set(message.id, { article, message });
    if (old) {
      old.article.replaceWith(article);
      changes.edited.push(article);
    } else if (index < log.children.length) {
      // Only the latest are shown, so deleting one brings an older one back. It is not news.
      log.children[index].before(article);
    } else {
      log.append(article);
      changes.added.push(article);
    }
  }
  return changes;
}

function listenersFor(message) {
  return {
    use(custom_id, values) {
      const press = { message: message.id, custom_id, values };
      unlessWaiting(JSON.stringify(press), () => act("component", press));
    },
    channel: (channel) => sit({ channel }),
  };
}

function showPeople(people) {
  const buttons = people.map((person) => {
    const ariaPressed = String(person === seat.person);
    return element("button", { ariaPressed, onclick: () => sit({ person }) }, person);
  });
  byId("people").replaceChildren(element("span", {}, "Play as"), ...buttons);
}

function showChannels(channels) {
  const items = [];
  let anyNews = false;
  let heading = null;
  for (const { name, category, latest } of channels) {
    if (category !== heading) items.push(element("h2", {}, category));
    heading = category;

    const here = name === seat.channel;
    const key = `${seat.person} ${name}`;
    if (here) lastRead.set(key, latest);
    const news = BigInt(latest ?? 0) > BigInt(lastRead.get(key) ?? 0);
    anyNews ||= news;
    const properties = {
      className: news ? "news" : "",
      ariaCurrent: String(here),
      onclick: () => sit({ channel: name }),
    };
    items.push(element("button", properties, `#${name}`));
  }
  byId("channels").replaceChildren(...items);
  byId("open-channels").textContent = `#${seat.channel}`;
  byId("open-channels").classList.toggle("news", anyNews);
}

function showExamples(lines) {
  const buttons = lines.map((line) => {
    const onclick = () => unlessWaiting(line, () => send(line));
    return element("button", { onclick }, line);
  });
  byId("examples").replaceChildren(...buttons);
}

function showHint(text) {
  byId("hint").hidden = !text;
  byId("hint").textContent = text ?? "";
}

function isReadingBack() {
  const end = log.scrollHeight - log.clientHeight;
  return log.scrollTop < Math.min(lastScrolledTo, end) - A_LITTLE_WAY;
}

// Shows as much of some messages as fits, starting from the top of the first.
function scrollToMessages(articles) {
  articles.at(-1)?.scrollIntoView({ block: "nearest" });
  const [first] = articles;
  if (first?.getBoundingClientRect().top < log.getBoundingClientRect().top) {
    first.scrollIntoView({ block: "start" });
  }
  lastScrolledTo = log.scrollTop;
  showWhetherThereIsMore();
}

// Shows an answer from its top. If that leaves out the controls that are likely to be
// wanted next, a copy of them is pinned below the messages.
function showAnswer(articles, press) {
  unpin();
  scrollToMessages(articles);
  const source = latestWithControls(articles, press);
  if (!source) return;
  const { article, message } = source;
  const wanted = message.rows.filter((row) => isWantedNext(row, press));
  const drawnRows = article.querySelectorAll(".row");
  if (wanted.every((row) => isInView(drawnRows[message.rows.indexOf(row)]))) return;

  const components = wanted.flatMap((row) => row.components);
  pinned.replaceChildren(drawRow({ components }, listenersFor(message)));
  pinned.hidden = false;
  pinnedFrom = article;
  scrollToMessages(articles); // there is less room now
}

// Of an answer's messages and the one that was pressed, the last that has controls.
function latestWithControls(articles, press) {
  return [...drawn.values()]
    .filter(({ article, message }) => articles.includes(article) || message.id === press?.message)
    .findLast(({ message }) => message.rows.length > 0);
}

// A menu takes a whole line, so only the one that was just used is worth the room.
function isWantedNext(row, press) {
  return row.components.some((each) => each.type === BUTTON || each.custom_id === press?.custom_id);
}

function isInView(row) {
  const { top, bottom } = row.getBoundingClientRect();
  const view = log.getBoundingClientRect();
  return top >= view.top && bottom <= view.bottom;
}

function unpin() {
  pinnedFrom = null;
  pinned.hidden = true;
  pinned.replaceChildren();
}

function showWhetherThereIsMore() {
  byId("more").hidden = log.scrollHeight - log.clientHeight - log.scrollTop < A_LITTLE_WAY;
}

// Real time, or another tab, may have posted something.
async function lookForNews() {
  try {
    const latest = await get("version");
    if (byId("hint").textContent === OUT_OF_REACH) showHint(null);
    if (latest !== version) await inTurn(showNews, OUT_OF_REACH);
  } catch {
    showHint(OUT_OF_REACH);
  }
  setTimeout(lookForNews, LOOK_EVERY_MILLISECONDS);
}

async function showNews() {
  const following = !isReadingBack();
  const { added } = await refresh();
  if (following) scrollToMessages(added);
  showWhetherThereIsMore();
}

// Doing

let queue = Promise.resolve();
const waiting = new Set(); // the presses that have had no answer yet

// Pressing again before the answer has come does nothing.
async function unlessWaiting(press, work) {
  if (waiting.has(press)) return;
  waiting.add(press);
  await work();
  waiting.delete(press);
}

// The answer can come between the two clicks, and put any button under the second.
function ignoreSecondClick(event) {
  if (event.detail > 1 && event.target.closest("button")) {
    event.stopPropagation();
    event.preventDefault();
  }
}

// One thing is done at a time, in the order asked for, so that none lands in the wrong seat.
function inTurn(work, hintIfItFails) {
  queue = queue.then(async () => {
    log.ariaBusy = "true";
    try {
      return await work();
    } catch {
      version = null; // so that the next look draws whatever was missed
      showHint(hintIfItFails);
      return false;
    } finally {
      log.ariaBusy = "false";
    }
  });
  return queue;
}

// Resolves to whether the bot was reached, rather than a hint given.
function act(path, data) {
  closeChannels();
  return inTurn(async () => {
    const { hint, form } = await post(path, data);
    showHint(hint);
    byId("examples").classList.remove("all");
    const { added, edited } = await refresh();
    const press = path === "component" ? data : null;
    if (!hint) showAnswer(added.length > 0 ? added : edited, press);
    showWhetherThereIsMore();
    readyToType();
    if (form) openForm(form);
    return !hint;
  }, NO_ANSWER);
}

function send(text, file) {
  const data = new FormData();
  data.set("text", text);
  if (file) data.set("file", file);
  return act("send", data);
}

function openForm(form) {
  const dialog = byId("form");
  function submit(values) {
    dialog.close();
    act("form", values);
  }
  dialog.replaceChildren(drawForm(form, submit, () => dialog.close()));
  dialog.showModal();
}

function sit(change) {
  closeChannels();
  return inTurn(async () => {
    moveSeat(change);
    showHint(null);
    drawn.clear();
    log.replaceChildren();
    const { added } = await refresh();
    showAnswer(added.slice(-1));
    readyToType();
  }, OUT_OF_REACH);
}

function closeChannels() {
  byId("open-channels").ariaExpanded = "false";
}

function readyToType() {
  // On a phone this would bring up the keyboard.
  if (matchMedia("(pointer: fine)").matches) byId("line").focus();
}

byId("open-channels").onclick = ({ currentTarget }) => {
  currentTarget.ariaExpanded = String(currentTarget.ariaExpanded !== "true");
};
for (const area of [log, document.querySelector("footer")]) {
  area.addEventListener("click", ignoreSecondClick, { capture: true });
}
log.onscroll = showWhetherThereIsMore;
byId("more").onclick = () => log.scrollTo({ top: log.scrollHeight });
byId("line").onfocus = closeChannels;
startComposer(send, showHint);
await sit({});
lookForNews();
