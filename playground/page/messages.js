// Drawing the bot's messages, and its forms.

import { element } from "./dom.js";
import { address } from "./server.js";

// Discord's numbers for kinds of component, and for styles of button and text box.
export const BUTTON = 2;
const MENU = 3;
const TEXT_BOX = 4;
const BUTTON_STYLES = { 1: "primary", 3: "success", 4: "danger" };
const PARAGRAPH = 2;

// `on.use(customId, values)` hears of a button or menu, and `on.channel(name)` of a link.
export function drawMessage(message, on) {
  const heading = element(
    "p",
    { className: "heading" },
    element("strong", {}, "Weatherwright"),
    message.use && element("span", {}, message.use),
    message.private && element("span", { className: "privacy" }, "Only you can see this"),
  );
  return element(
    "article",
    { className: message.private ? "private" : "" },
    heading,
    message.content.length > 0 && element("p", {}, drawRuns(message.content, on)),
    message.embeds.map((embed) => drawEmbed(embed, on)),
    message.files.map(drawFile),
    message.rows.map((row) => drawRow(row, on)),
  );
}

function drawRuns(runs, on) {
  return runs.map(([text, style]) => {
    if (style === "channel") {
      const onclick = () => on.channel(text.slice(1));
      return element("button", { className: "mention", onclick }, text);
    }
    return element("span", { className: style }, text);
  });
}

function drawEmbed(embed, on) {
  const box = element(
    "section",
    {},
    element("h2", {}, drawRuns(embed.title, on)),
    embed.text.length > 0 && element("p", {}, drawRuns(embed.text, on)),
    embed.footer && element("small", {}, embed.footer),
  );
  box.style.borderColor = embed.colour;
  return box;
}

function drawFile(file) {
  const href = address(file.url);
  if (file.picture) {
    const picture = element("img", { src: href, alt: file.alt ?? file.name });
    return element("a", { href, target: "_blank" }, picture);
  }
  return element("a", { href, download: file.name, className: "download" }, `↓ ${file.name}`);
}

export function drawRow(row, on) {
  const controls = row.components.map((component) => {
    if (component.type === BUTTON) {
      const properties = {
        className: BUTTON_STYLES[component.style] ?? "",
        disabled: Boolean(component.disabled),
        onclick: () => on.use(component.custom_id),
      };
      return element("button", properties, component.label);
    }
    const menu = drawMenu(component);
    menu.onchange = () => on.use(component.custom_id, chosenIn(menu));
    return menu;
  });
  return element("div", { className: "row" }, controls);
}

function drawMenu(menu) {
  const prompt = menu.placeholder ?? "Choose";
  const options = (menu.options ?? []).map((option) => {
    const text = [option.label, option.description].filter(Boolean).join(" · ");
    return element("option", { value: option.value, selected: Boolean(option.default) }, text);
  });
  const nothingChosen = !options.some((option) => option.selected);
  return element(
    "select",
    { ariaLabel: prompt, multiple: menu.max_values > 1, disabled: Boolean(menu.disabled) },
    element("option", { value: "", disabled: true, selected: nothingChosen }, prompt),
    options,
  );
}

function chosenIn(menu) {
  return [...menu.selectedOptions].map((option) => option.value).filter(Boolean);
}

// `submit` is given each field's value, by its id.
export function drawForm(form, submit, cancel) {
  const readers = {};
  const fields = form.components.map((part) => {
    const field = part.component ?? part.components?.[0];
    if (field?.type === TEXT_BOX) {
      const box = drawTextBox(field);
      readers[field.custom_id] = () => box.value;
      return element("label", {}, part.label ?? field.label, box);
    }
    if (field?.type === MENU) {
      const menu = drawMenu(field);
      menu.required = field.required !== false;
      readers[field.custom_id] = () => chosenIn(menu);
      return element("label", {}, part.label, menu);
    }
    return element("p", {}, part.content);
  });

  function onsubmit(event) {
    event.preventDefault();
    submit(Object.fromEntries(Object.entries(readers).map(([id, read]) => [id, read()])));
  }
  const buttons = element(
    "div",
    { className: "row" },
    element("button", { className: "primary" }, "Submit"),
    element("button", { type: "button", onclick: cancel }, "Cancel"),
  );
  return element("form", { onsubmit }, element("h2", {}, form.title), fields, buttons);
}

function drawTextBox(field) {
  return element(field.style === PARAGRAPH ? "textarea" : "input", {
    value: field.value ?? "",
    placeholder: field.placeholder ?? "",
    required: field.required !== false,
    minLength: field.min_length ?? 0,
    maxLength: field.max_length ?? 4000,
  });
}
