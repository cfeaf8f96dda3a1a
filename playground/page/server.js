// Talking to the playground, as one person in one channel.

export const seat = { person: "GM", channel: "general" };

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
