// Saves the file that the page has just made, once all its parts have come.

// Safari reads the file only once the user has agreed to download it.
const KEEP_MS = 10 * 60 * 1000;

function bytesOf(packed) {
  const letters = atob(packed);
  return new Uint8Array(letters.length).map((_, place) => letters.charCodeAt(place));
}

async function save({ name, mime }, parts) {
  const unpacked = new Blob(parts.map(bytesOf)).stream().pipeThrough(new DecompressionStream("gzip"));
  const file = await new Response(unpacked, { headers: { "Content-Type": mime } }).blob();
  if (navigator.standalone) return offerToShare(new File([file], name, { type: mime }));
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

export default function ({ data }) {
  if (!data.id || window.savedLast === data.id) return;
  if (window.arriving?.id !== data.id) window.arriving = { id: data.id, parts: [] };
  const { parts } = window.arriving;
  parts[data.place] = data.packed;
  if (Object.keys(parts).length < data.parts) return;
  window.savedLast = data.id;
  window.arriving = null;
  save(data, parts);
}
