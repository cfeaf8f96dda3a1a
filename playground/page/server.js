// Talking to the playground, as one person in one channel.

// The address keeps the seat through a reload.
const kept = new URLSearchParams(location.hash.slice(1));
export const seat = {
  person: kept.get("person") ?? "GM",
  channel: kept.get("channel") ?? "general",
};

export function moveSeat(change) {
  Object.assign(seat, change);
  history.replaceState(null, "", `#${new URLSearchParams(seat)}`);
}

export function address(path) {
  return `${path}?${new URLSearchParams(seat)}`;
}

export async function get(path) {
  return (await fetch(address(path))).json();
}

export async function post(path, data) {
  const body = data instanceof FormData ? data : JSON.stringify(data);
  return (await fetch(address(path), { method: "POST", body })).json();
}
