"""What the command says in the terminal."""

from truc_widget.teaching.catalog import catalog


def say(key: str, **facts: str | int) -> str:
    return catalog().say(key, **facts)


def tell(key: str, **facts: str | int) -> None:
    print(say(key, **facts), flush=True)
