"""The scoreboard in a notebook's cell."""

import truc_widget as truc
from tests.browser.sight import resize
from tests.browser.stills import draw_first


def test_a_pairs_names_shrink_only_where_room_is_short(page):
    table = draw_first(page, truc.play(rules="cafe-4", seed=7).scene)
    name = table.get_by_text("You and Biel", exact=True)

    def letters_at(width):
        resize(page, (width, 900))
        return name.evaluate("name => parseFloat(getComputedStyle(name).fontSize)")

    assert letters_at(600) >= 13 > letters_at(420)
