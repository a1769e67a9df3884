"""A page as a chat's robot reads it: the tags in its first bytes, with no script."""

from bs4 import BeautifulSoup

FIRST_BYTES = 8000


def preview_of(page):
    head = BeautifulSoup(page[:FIRST_BYTES], "html.parser")
    named = head.select("meta[property], meta[name]")
    tags = {tag.get("property") or tag["name"]: tag["content"] for tag in named}
    assert len(tags) == len(named), "A tag is there twice."
    assert head.title.text and tags["description"] == tags["og:description"]
    for name in ("title", "description", "image"):
        assert tags[f"og:{name}"] and tags[f"twitter:{name}"] == tags[f"og:{name}"]
    return tags
