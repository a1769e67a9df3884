// Says at once, beside each picture, whether it can come alive here.
// A browser that is too old must be able to read this: it is no module, and keeps to the syntax of 2015.

(() => {
  let state = "waking";
  if (location.protocol === "file:") state = "disk";
  if (!Reflect.get(window, "trucRunsPython")) state = "old";
  for (const holder of Array.from(document.querySelectorAll("[data-recipe]"))) holder.setAttribute("data-state", state);
  try {
    localStorage.setItem("truc-probe", "");
    localStorage.removeItem("truc-probe");
  } catch (_refused) {
    document.documentElement.setAttribute("data-unsaved", "");
  }
})();
