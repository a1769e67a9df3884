// A table takes its colours from the mark that JupyterLab leaves on the page.
(() => {
  const dark = matchMedia("screen and (prefers-color-scheme: dark)");
  const follow = () => document.body.setAttribute("data-jp-theme-light", String(!dark.matches));
  dark.onchange = follow;
  follow();
})();
