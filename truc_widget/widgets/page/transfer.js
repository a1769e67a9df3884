// Text in and out of the page: files and the clipboard.

export const LARGEST_TEXT = 1_000_000;

/** @type {(text: string, name: string) => void} */
export function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Ask for a file.
 * @returns {Promise<string | null>} its text, or null if it is too large
 */
export function upload() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  return new Promise((resolve) => {
    input.addEventListener("change", async () => {
      const file = input.files?.[0];
      if (file) resolve(file.size > LARGEST_TEXT ? null : decode(await file.arrayBuffer()));
    });
    input.click();
  });
}

/**
 * Windows editors save UTF-16 or the old Western code page too.
 * @param {ArrayBuffer} data
 */
function decode(data) {
  const [first, second] = new Uint8Array(data);
  const wide = first + second === 0xff + 0xfe && (first === 0xff ? "utf-16le" : "utf-16be");
  try {
    return new TextDecoder(wide || "utf-8", { fatal: true }).decode(data);
  } catch {
    return new TextDecoder("windows-1252").decode(data);
  }
}

/**
 * Copy a field's text. Plain HTTP has no clipboard API, so the older command goes first.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copy(field) {
  field.select();
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}
