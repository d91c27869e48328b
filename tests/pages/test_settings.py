from games.players.sessions.preferences import SWITCHES


def choose(visitor, **fields):
    visitor.open("/einstellungen/")
    return visitor.submit("settings", **fields)


def test_the_page_offers_every_switch_with_its_default(visitor):
    page = visitor.open("/einstellungen/")
    assert sorted(page.values("[type=checkbox]", "name")) == sorted(SWITCHES)
    assert page.values("[type=checkbox][checked]", "name") == ["marks", "auto_home", "shortcuts"]


def test_settings_reach_every_page(visitor):
    choose(visitor, four_colours="on", left_handed="on", theme="dark", pace="fast", felt="wine")
    classes = set(visitor.open("/golf/").soup.html["class"])
    assert classes == {
        *("theme-dark", "pace-fast", "four-colours", "left-handed", "felt-wine", "back-red")
    }


def test_german_indices_change_the_jack_and_the_queen_alone(visitor):
    def ranks():
        return {one["id"]: one["d"] for one in visitor.get("/").soup.select("[id^=rank-]")}

    before = ranks()
    choose(visitor, german_indices="on")
    assert {name for name, shape in ranks().items() if shape != before[name]} == {
        "rank-J",
        "rank-Q",
    }


def test_aces_up_fans_its_piles_and_removes_by_itself_on_request(visitor):
    choose(visitor, fanned="on", auto_remove="on")
    visitor.open("/aces-up/spiel/1/")
    page = visitor.play("deal")
    assert page.moves[:2] == ("2D", "deal")
    assert "JD" in page.cards


def test_saving_leads_back_to_this_site_only(visitor):
    page = choose(visitor, back="/golf/")
    assert page.address == "/golf/" and "gespeichert" in page.text()
    assert choose(visitor, back="//example.invalid/").address.startswith("/einstellungen/")


def test_one_setting_is_saved_without_undoing_another_tabs(visitor):
    choose(visitor, only="felt", felt="wine")
    classes = choose(visitor, only="four_colours", four_colours="on", felt="green").soup.html[
        "class"
    ]
    assert {"felt-wine", "four-colours", "marks"} <= {*classes}


def test_each_pack_has_a_picture_of_its_own(visitor):
    pictures = visitor.open("/einstellungen/").values("#settings img", "src")
    assert len({visitor.get(one).html for one in pictures}) == 3
