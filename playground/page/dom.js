// Building elements. Text is only ever added as text, so it can never become HTML.

export function element(tag, properties = {}, ...children) {
  const built = Object.assign(document.createElement(tag), properties);
  built.append(...children.flat().filter(Boolean));
  return built;
}

export function byId(id) {
  return document.getElementById(id);
}
