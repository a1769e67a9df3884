// Text in and out of the page: files, the printer, the clipboard and the share sheet.

export const LARGEST_TEXT = 1_000_000;
/** @type {Record<string, string>} A phone adds ".txt" to any file that is typed as plain text. */
const TYPES = { txt: "text/plain", csv: "text/csv", json: "application/json", html: "text/html" };

/** @type {(text: string, name: string) => void} */
export function download(text, name) {
  const type = TYPES[name.split(".").at(-1) ?? ""] ?? "application/octet-stream";
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Print a document of its own, without the page around it.
 * @param {string} html
 */
export function print(html) {
  // The frame stays until the next time, since some browsers read it after their dialog closes.
  document.querySelector("iframe.truc-printed")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "truc-printed", srcdoc: html, tabIndex: -1 });
  frame.setAttribute("aria-hidden", "true");
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}

/** @type {(file: File) => Promise<string>} */
function inBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

/**
 * Ask for a file. Python turns its bytes into text.
 * @param {boolean} multiple then each file is a line, which ends in its name
 * @returns {Promise<string | null>} its bytes in base64, or null if it is too large
 */
export async function upload(multiple) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple });
  await new Promise((resolve) => {
    input.addEventListener("change", () => input.files?.length && resolve(null));
    input.click();
  });
  const files = [...(input.files ?? [])];
  if (files.reduce((sum, { size }) => sum + size, 0) > LARGEST_TEXT) return null;
  const texts = await Promise.all(files.map(inBase64));
  return multiple ? texts.map((text, place) => `${text} ${JSON.stringify(files[place].name)}`).join("\n") : texts[0];
}

/**
 * Open the device's share sheet, which it allows only within a press.
 * @param {string} text a link, or a message with a link on its last line
 * @returns {Promise<boolean>} false if the sheet would not open
 */
export async function share(text) {
  try {
    // Given a message and a link apart, some apps keep only one of them.
    await navigator.share(text.includes("\n") ? { text } : { url: text });
    return true;
  } catch (refusal) {
    const [cancelled, alreadyOpen] = ["AbortError", "InvalidStateError"];
    return [cancelled, alreadyOpen].includes(/** @type {Error} */ (refusal).name);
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
