"""Where a browser keeps homework. A page must report these keys before any of it is imported."""

HOMEWORK_KEYS = "truc.homework."
HOMEWORK_TAB_KEY = "truc.tab.homework"
