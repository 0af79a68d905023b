"""The server: who is let in, and what they may see and change."""

import mimetypes
import os
import re
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import Queue
from threading import Event
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx2
import pytest

from advisor.flows.score.flow import Score
from advisor.formats.saved import saved_deals
from advisor.web import server
from advisor.web.keys import stored_keys
from advisor.web.server import listen
from tests.common import HAND, SAMPLES, start
from tests.serving import client, serving

SHEET = {"rules": "pool101", "players": "North, East"}


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file() and path.stat().st_size}


def test_it_listens_on_loopback_unless_shared():
    for is_shared, place in ((False, "127.0.0.1"), (True, "0.0.0.0")):
        with listen(0, is_shared) as listener:
            assert listener.getsockname()[0] == place


def test_a_port_in_use_is_named(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in refusal("serve", "--port", taken.getsockname()[1])


def test_sharing_prints_a_code_and_its_keys_outlast_a_restart(home):
    def keys(*flags):
        with serving(home, "--share", *flags) as lines:
            assert httpx2.get(lines[0].partition("?")[0], trust_env=False).status_code == 403
            assert httpx2.Client(follow_redirects=True, trust_env=False).get(lines[0]).status_code == 200
        assert sum("█" in line for line in lines) > 10
        return re.findall("key=(.*)", "\n".join(lines))[:2]

    host, guest = keys()
    assert (host, guest) == stored_keys()
    assert (home / "keys.json").stat().st_mode & 0o077 == 0
    assert len({host, guest, *keys("--new-keys")}) == 4


@pytest.mark.parametrize("key", ["", "x" * 22, "ü"])
def test_without_the_key_nothing_is_read_or_changed(key, home):
    keys = stored_keys()
    sheet = client(keys, keys.host).post("/score", data=SHEET).url.path
    stranger, before = client(keys), files(home)
    for path in ("/", "/score", sheet, f"{sheet}/stamp", "/follow"):
        assert stranger.get(path, params={"key": key}).status_code == 403
    assert stranger.post("/score", data=SHEET).status_code == 403
    assert files(home) == before


def test_a_guest_shares_the_score_but_never_sees_the_hosts_cards(home, run):
    table = ("--rules", "pool101", "--players", "Me,North", "--wild", "7D", "--open", "4S", "--first", "me")
    run("follow", HAND, *table, input="o\n")
    run("play", "--seed", 2, input="")
    (followed,), (played,), keys = home.glob("follow-*"), home.glob("play-*"), stored_keys()
    host, guest, other = (client(keys, key) for key in (keys.host, keys.guest, keys.guest))
    assert "Q♦" in host.get(f"/follow/{followed.name}").text

    for path in (f"/follow/{followed.name}", f"/follow/{followed.name}/review", f"/play/{played.name}"):
        assert guest.get(path).status_code == 404
    for damage in ("", "Me: holds Q♦ Q♦ Q♦\n"):
        with followed.open("a", encoding="utf-8") as record:
            record.write(damage)
        before, score = files(home), f"/score/{followed.name}"
        stamp = guest.get(f"{score}/stamp").text
        pages = [guest.get(path) for path in (score, f"{score}/settle", "/score", "/learn/progress")]
        pages.append(guest.post(score, data={"do": "undo", "stamp": stamp}))
        assert "North" in pages[0].text
        assert not any("Q♦" in page.text or "QD" in page.text for page in pages)
        assert files(home) == before

    sheet = guest.post("/score", data=SHEET).url.path
    own = guest.post("/play", data={"rules": "points", "bots": "easy"}).url.path
    assert [visitor.get(sheet).status_code for visitor in (host, guest, other)] == [200] * 3
    assert [visitor.get(own).status_code for visitor in (guest, other)] == [200, 404]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "rummy.example"}, 400),
        ({"Host": "127.0.0.1.rummy.example:8713"}, 400),
        ({"Origin": "http://rummy.example"}, 403),
        ({"Origin": "http://127.0.0.1:9999"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
    ids=str,
)
def test_another_site_is_refused(headers, status, home):
    assert client().post("/score", data=SHEET, headers=headers).status_code == status
    assert client().get("/score", headers=headers).status_code == status
    assert files(home) == {}


def test_a_form_must_say_where_it_came_from(home):
    assert client().post("/score", data=SHEET, headers={"Origin": ""}).status_code == 403


def test_a_large_request_is_refused():
    assert client().post("/score", data=SHEET | {"set": "x" * 20_000}).status_code == 413
    assert client().post("/score", content=iter([b"players=A,B"])).status_code == 411
    assert client().get("/analyse", params={"hand": "x" * 20_000}).status_code == 414


def test_every_answer_has_a_content_security_policy():
    for path in ("/", "/nowhere", "/static/load.js"):
        policy = client().get(path).headers["content-security-policy"]
        assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)


def test_no_request_names_a_file(home, tmp_path):
    (tmp_path / "outside.score").write_bytes((SAMPLES / "friday.score").read_bytes())
    for name in ("..%2Foutside.score", "%2E%2E%2Foutside.score", str(tmp_path / "outside.score"), "*.score"):
        assert client().get(f"/score/{name}").status_code == 404
    assert client().get("/static/..%2Fapp.py").status_code == 404
    answer = client().get("/analyse", params={"hand": HAND, "rules": str(SAMPLES / "house-rules.toml")})
    assert "is not a game" in answer.text


def test_a_slow_answer_holds_up_no_other(monkeypatch):
    begun, done = Event(), Event()

    def slow(folder, pace):
        begun.set()
        assert done.wait(20)
        return saved_deals(folder)

    monkeypatch.setattr("advisor.web.grading.saved_deals", slow)
    with client() as shared, ThreadPoolExecutor() as pool:  # both on one event loop
        waiting = pool.submit(shared.get, "/learn/progress")
        assert begun.wait(20)
        assert shared.get("/analyse", params={"hand": HAND}).status_code == 200
        done.set()
        assert waiting.result().status_code == 200


def test_many_who_enter_the_same_deal_at_once_add_it_once(home, ask):
    sheet = client().post("/score", data=SHEET).url.path
    deal = {"do": "deal", "number": 1, "word-0": "won", "points-1": 30}
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda _: client().post(sheet, data=deal).status_code, range(6))
    assert sorted(answers) == [200, *[422] * 5]
    assert len(ask("score", "show", *home.glob("*.score"))["deals"]) == 1


def test_a_second_tap_on_a_stale_page_does_nothing(home):
    table = client().post("/play", data={"rules": "points", "bots": "easy", "seed": 2})
    move = {"do": "closed", "silent": 1, "stamp": re.search('name="stamp" value="(.*?)"', table.text)[1]}
    assert client().post(table.url.path, data=move).status_code == 200
    before = files(home)
    assert "That was not done" in client().post(table.url.path, data=move | {"do": "undo"}).text
    assert files(home) == before


def test_the_page_needs_its_key_on_this_computer_too_and_a_bookmark_outlasts_a_restart(home):
    browser = httpx2.Client(follow_redirects=True, trust_env=False)
    with serving(home) as (link, *_):
        assert browser.get(bookmark := link.partition("?")[0]).status_code == 403
        assert str(browser.get(link).url) == bookmark
    with serving(home, port=httpx2.URL(link).port) as (again, *_):
        assert (again, browser.get(bookmark).status_code) == (link, 200)


def test_the_browser_is_opened_through_a_private_file_that_a_snap_can_read(run, tmp_path, monkeypatch):
    opened, found = Queue(), []
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("webbrowser.open", opened.put)

    def serve(listener, _):
        listener.close()
        path = Path(urlsplit(opened.get(timeout=20)).path)
        found.extend((path, path.read_text(), path.stat().st_mode | path.parent.stat().st_mode))

    monkeypatch.setattr("advisor.web.server.run", serve)
    link = run("serve", "--port", 0).stdout.split()[0]
    path, text, mode = found
    assert not any(part.startswith(".") for part in path.relative_to(tmp_path).parts)
    assert (link in text, mode & 0o077, path.parent.exists()) == (True, 0, False)


def test_an_unchanged_sheet_is_not_read_to_answer_a_poll(home, monkeypatch, run):
    sheet = client().post("/score", data=SHEET).url.path
    first = client().get(f"{sheet}/stamp").text
    with monkeypatch.context() as patch:
        patch.delattr(Score, "open")
        assert client().get(f"{sheet}/stamp").text == first
    run("score", "add", *home.glob("*.score"), "North=won", "East=5")
    assert client().get(f"{sheet}/stamp").text != first


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_whose_name_is_not_utf8_is_listed_and_opens(home):
    home.mkdir()
    for name, sample in ((b"caf\xe9.score", "friday.score"), (b"play-\xff.deal", "pool.deal")):
        (home / os.fsdecode(name)).write_bytes((SAMPLES / sample).read_bytes())
    (home / os.fsdecode(b"follow-\xfe.deal")).write_text("torn")
    for lobby in ("/score", "/play"):
        link = re.search(f'href="({lobby}/(?!follow)[^"]+)"', client().get(lobby).text)[1]
        assert client().get(link).status_code == 200
    assert [client().get(path).status_code for path in ("/follow", "/learn/progress")] == [200, 200]


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
def test_a_dropped_connection_and_ctrl_c_during_a_long_answer_print_nothing(home):
    process = start("serve", "--port", 0, "--no-browser", env={"RUMMY_ADVISE_HOME": str(home)})
    link = httpx2.URL(process.stdout.readline().decode().strip())
    site = f"127.0.0.1:{link.port}"
    head = f"HTTP/1.1\r\nHost: {site}\r\nOrigin: http://{site}\r\nCookie: rummy-key={link.params['key']}\r\n"
    form = "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 50\r\n\r\nplayers"
    deep = "/analyse?hand=A23s+56h+JK+9d+9c+9h+Ks+Qd+4c+4d+8c&wild=7&players=6&deep=1"
    with socket.create_connection((link.host, link.port)) as dropped:
        dropped.sendall(f"POST /score {head}{form}".encode())
    with socket.create_connection((link.host, link.port)) as waiting:
        waiting.sendall(f"GET {deep} {head}\r\n".encode())
        assert httpx2.get(link, trust_env=False).status_code == 303  # so both have been taken up
        process.send_signal(signal.SIGINT)
        assert process.communicate()[1] == b""


def test_the_link_holds_the_default_routes_address_or_the_one_given(home, monkeypatch, refusal):
    adapters = [
        SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in ("192.168.56.1", "172.20.1.5", "10.8.0.2")
    ]
    monkeypatch.setattr(server.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(server, "_default_route_address", lambda: "172.20.1.5")
    assert server.network_addresses() == ["172.20.1.5", "192.168.56.1", "10.8.0.2"]
    assert "not an address of this computer" in refusal("serve", "--share", "--address", "10.8.0.3")
    assert "Add --share" in refusal("serve", "--address", "10.8.0.2")
    with serving(home, "--share", "--address", "127.0.0.1") as lines:
        assert lines[1].startswith("For guests: http://127.0.0.1:")


def test_a_guest_cannot_change_a_deal_record_that_is_named_like_a_sheet(home, run):
    home.mkdir()
    table = ("--players", "Me,North", "--wild", "7D", "--open", "4S", "--first", "me")
    run("follow", HAND, *table, "--record", home / "friday.score", input="o\nqd\n")
    keys = stored_keys()
    guest, before = client(keys, keys.guest), files(home)
    stamp = guest.get("/score/friday.score/stamp").text
    page = guest.post("/score/friday.score", data={"do": "undo", "stamp": stamp})
    assert ("The host keeps this score" in page.text, "Q♦" in page.text, files(home)) == (True, False, before)


def test_empty_keys_are_made_afresh(home):
    home.mkdir()
    (home / "keys.json").touch()
    assert stored_keys() == stored_keys()


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert client().get("/static/load.js").headers["content-type"].startswith("text/javascript")


def test_only_the_pages_csv_has_a_byte_order_mark(run):
    client().post("/score", data=SHEET)
    assert client().get("/score/league.csv").content.startswith(b"\xef\xbb\xbfname,")
    assert run("score", "league", "--csv").stdout_bytes.startswith(b"name,")
