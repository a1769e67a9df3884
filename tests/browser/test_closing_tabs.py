"""A tab that closes while its kernel is at work leaves nothing in the server's terminal."""

import socket
import struct

from tests.browser.servers import PATIENCE, LightTab

PING = {"ping": True}
SLOW = {"do": "hello", "value": "", "browser": {"route": "mode=explore"}}  # It loads the solution.


def post(tab, *contents):
    for content in contents:
        data = {"method": "custom", "content": content}
        tab.post("comm_msg", {"comm_id": tab.widget, "data": data})
    assert tab.socket.ping().wait(PATIENCE)  # The server has passed them all on.


def test_the_farewell_finds_the_kernel_with_messages_in_hand(dashboard):
    before, others = dashboard.log, dashboard.kernels()
    tab = LightTab(dashboard)
    (kernel,) = dashboard.kernels() - others
    post(tab, PING, {**SLOW, "revision": tab.scene["revision"]}, *[PING] * 20)
    tab.answer("custom")
    tab.close()
    assert not kernel.is_running()
    assert dashboard.log == before


def test_the_connection_is_reset_with_answers_on_their_way(dashboard):
    before, others = dashboard.log, dashboard.kernels()
    tab = LightTab(dashboard)
    (kernel,) = dashboard.kernels() - others
    kernel.suspend()  # So that the messages pile up, however idle the machine.
    post(tab, *[PING] * 200)
    kernel.resume()
    tab.answer("custom")
    tab.socket.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    tab.socket.socket.shutdown(socket.SHUT_RD)
    tab.say_farewell()
    assert dashboard.log == before
