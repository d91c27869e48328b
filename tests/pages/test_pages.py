"""Every page, found by following links as a crawler would."""

import re
import shutil
import struct
import subprocess
import sys
from pathlib import Path
from threading import Semaphore
from urllib.parse import urlsplit

import polib
import pytest
from django.apps import apps
from django.contrib.staticfiles import finders

from games.boards.catalog import GAMES
from games.boards.picture import picture_svg
from games.boards.pieces import FACE_DOWN
from games.searches.pool import painters, pool
from games.web import pictures
from tests.needs import lacking
from tests.rounds import RECORDED
from tests.server import ROOT
from tests.visitor import Visitor

PO_FILE = "locale/de/LC_MESSAGES/django.po"


def crawl():
    """Of the addresses that differ only in their numbers or their query, two are enough."""
    visitor, pages, waiting, kinds = Visitor(), {}, ["/"], []
    while waiting:
        address = waiting.pop()
        kind = re.sub(r"\d+|\?.+", "*", address)
        if address in pages or kinds.count(kind) >= 2:
            continue
        kinds.append(kind)
        pages[address] = page = visitor.get(address)
        links = (link.partition("#")[0] for link in page.values("a[href^='/']", "href"))
        waiting += links
    return pages


@pytest.fixture(scope="module")
def pages(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), pytest.MonkeyPatch.context() as patch:
        patch.setattr(pool, "run", lambda *call, **options: pytest.fail("A GET began a search."))
        found = crawl()
        rows = {model.__name__: model.objects.count() for model in apps.get_models()}
    assert not any(rows.values()), rows
    return found


@pytest.fixture(scope="module")
def html_pages(pages):
    return {at: page for at, page in pages.items() if "html" in page.response["Content-Type"]}


def test_no_link_is_dead_and_the_sitemap_lists_only_real_pages(pages, visitor):
    assert {address: page.code for address, page in pages.items() if page.code != 200} == {}
    listed = re.findall(r"<loc>http://testserver(.*?)</loc>", visitor.get("/sitemap.xml").html)
    assert {"/vergleich/", "/so-testen-wir/", "/solo/regeln/", "/en/aces-up/rules/"} <= set(listed)
    assert set(listed) <= {address.partition("?")[0] for address in pages}
    assert "Sitemap: http://testserver/sitemap.xml" in visitor.get("/robots.txt").html


def test_every_page_has_its_frame(html_pages):
    for address, page in html_pages.items():
        english = address.startswith("/en/")
        links = set(page.values("a", "href"))
        prefix = "/en" if english else ""
        legal = {"/en/imprint/", "/en/privacy/"} if english else {"/impressum/", "/datenschutz/"}
        assert page.values("html", "lang") == ["en" if english else "de"], address
        assert {f"{prefix}/{slug}/" for slug in GAMES} | legal <= links, address
        assert page.values("[data-language-switch]", "href")[0].startswith("/en/") != english
        assert page.count("h1") == 1 and not page.text("title").startswith("·")
        assert page.values("meta[name=description]", "content")[0], address
        if not page.count("meta[name=robots]"):
            assert page.values("link[hreflang]", "hreflang") == ["de", "en", "x-default"], address
            assert page.count("link[rel=canonical]"), address


def test_no_page_breaks_the_policy_or_shows_a_card_outside_the_board(html_pages):
    for address, page in html_pages.items():
        assert page.response["Content-Security-Policy"].startswith("default-src 'self';")
        assert not page.count("[style], style, script:not([src])"), address
        files = page.values("[src]:not(#settings img)", "src") + page.values(
            "link[rel*=style], link[rel*=icon]", "href"
        )
        assert all(finders.find(file.removeprefix("/static/")) for file in files), address
        assert page.cards == page.values("#board [data-card]", "data-card"), address
        assert "{{" not in page.html and "{%" not in page.html and "%(" not in page.html, address


def test_english_pages_hold_no_german(html_pages):
    for address, page in html_pages.items():
        if address.startswith("/en/"):
            found = re.findall(r"\b(?:und|nicht|Karten?|Spiel|der|eine)\b", page.text("main"))
            assert not found, address


def test_reading_sets_no_cookie(visitor):
    for address in ("/", "/aces-up/regeln/", "/datenschutz/"):
        assert not visitor.get(address).response.cookies


def test_the_operators_details_come_from_the_settings_alone(visitor, settings):
    assert "keine Angaben" in visitor.get("/impressum/").text("#operator")
    settings.OPERATOR = settings.OPERATOR | {"name": "<Firma>", "address": "Weg 1\n12345 Ort"}
    for address in ("/impressum/", "/datenschutz/", "/en/imprint/"):
        assert visitor.get(address).text("#operator").startswith("<Firma> Weg 1")
        assert visitor.get(address).count("#incomplete")


@pytest.mark.parametrize("slug", GAMES)
def test_a_link_preview_pictures_the_deal(visitor, slug):
    def picture(deal):
        page = visitor.get(f"/{slug}/spiel/{deal}/")
        link = urlsplit(page.values("[property='og:image']", "content")[0])
        return visitor.client.get(f"{link.path}?{link.query}").content

    assert struct.unpack(">4s12xII", picture(1)[:24]) == (b"\x89PNG", 1200, 630)
    assert picture(1) != picture(2)


@pytest.mark.parametrize("one", RECORDED, ids=lambda one: f"{one.slug}-{one.variant}-{one.outcome}")
def test_the_preview_of_a_position_shows_the_cards_that_the_link_opens(visitor, one, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        pictures, "picture_svg", lambda blocks: drawn.append(blocks) or picture_svg(blocks)
    )
    monkeypatch.setattr(pictures, "_png", lambda svg: b"")
    for moves in (one.moves[:9], one.moves[: None if one.seats == 1 else 11]):
        page = visitor.get(f"{one.address}&seats={one.seats}&moves={','.join(moves)}")
        visitor.client.get(page.values("[property='og:image']", "content")[0])
        cards = {card for block in drawn.pop() for row in block for card in row if card}
        cards -= {FACE_DOWN, "stock", "slot"}
        state = one.record.until(len(moves)).state
        under = {card for pile in getattr(state, "foundations", ()) for card in pile[:-1]}
        under |= {*state.waste[: -one.rules.draw]} if one.slug == "klondike" else set()
        if one.seats > 1 and state.course.turn == 0 and not state.course.trick.cards:
            under |= {card for trick in state.course.tricks for card in trick.cards}
        recalled = page.values(".recalled [data-card]", "data-card")
        assert cards == set(page.cards) - {*recalled, *under}


def test_the_picture_shows_no_trick_to_who_is_to_lead():
    record = next(one.record for one in RECORDED if one.slug == "solo")
    state = next(one for one in record.states() if one.course.tricks)
    view = record.rules.view(state, state.course.turn)
    assert GAMES["solo"].pictured(record.rules, view) == [[()], [view.hand]]


def test_a_picture_that_finds_no_painter_is_put_off(visitor, monkeypatch):
    monkeypatch.setattr(painters, "_callers", Semaphore(0))
    response = visitor.client.get("/golf/spiel/99/bild.png")
    assert (response.status_code, response["Cache-Control"]) == (503, "no-store")


def test_the_manifest_names_icons_that_exist(visitor):
    icons = visitor.get("/manifest.webmanifest").response.json()["icons"]
    assert icons and all(finders.find(icon["src"].removeprefix("/static/")) for icon in icons)


def test_a_fault_of_ours_gets_a_friendly_page(visitor, monkeypatch):
    monkeypatch.setattr("games.pages.views.table_drawing", lambda *arguments: 1 / 0)
    visitor.client.raise_request_exception = False
    page = visitor.get("/")
    assert (page.code, page.text("h1")) == (500, "Uns sind die Karten runtergefallen")


def test_no_translation_is_missing_or_fuzzy(tmp_path):
    if not shutil.which("xgettext"):
        lacking("GNU gettext")
    for folder in ("games", "solitaire_site", "templates", "locale"):
        shutil.copytree(
            ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    extract = [sys.executable, "-m", "django", "makemessages", "-l", "de", "-e", "html,py"]
    subprocess.run(
        extract, cwd=tmp_path, check=True, env={"PATH": str(Path(shutil.which("xgettext")).parent)}
    )
    entries = polib.pofile(tmp_path / PO_FILE)
    assert len(entries) > 500
    assert [entry.msgid for entry in entries if not entry.translated()] == []


def test_no_message_hides_in_an_f_string_where_gettext_would_miss_it():
    sources = (ROOT / "games").rglob("*.py")
    assert [
        path for path in sources if re.search(r"\{(_|\w*gettext)\([\"']", path.read_text())
    ] == []


@pytest.mark.parametrize("address", ["/datenschutz/", "/en/privacy/"])
def test_the_privacy_page_names_every_cookie_and_sets_the_objection_apart(visitor, address):
    visitor.open("/golf/spiel/1/")
    visitor.play("deal")
    page = visitor.get(address)
    named = {code.text for code in page.soup.select("main code")}
    assert len(visitor.client.cookies) >= 2 and set(visitor.client.cookies) <= named
    assert "21" in page.text("#objection + p strong")
