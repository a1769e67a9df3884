// Leads to the reader's language, chosen as the dashboard chooses it. Without this, they pick one.
(() => {
  const doors = Array.from(document.querySelectorAll("a")).filter((door) => door.closest("#book-doors"));
  const stored = () => {
    try {
      return localStorage.getItem("truc.language");
    } catch (_refused) {
      return null; // In a frame, a browser may keep storage from us.
    }
  };
  const wishes = [new URLSearchParams(location.search).get("lang"), stored(), ...navigator.languages];
  const codes = wishes.map((wish) => (wish || "").split("-")[0].toLowerCase());
  const door = codes.map((code) => doors.find((each) => each.lang === code)).find(Boolean);
  if (door) location.replace(door.href);
})();
