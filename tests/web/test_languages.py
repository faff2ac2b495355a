"""The catalogues of messages, and the web client in Japanese."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import CATALOGUES
from tests.support.client import Table
from tests.support.docs import ROOT
from tests.support.receiver import Receiver

FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def blanks_in(message):
    """The names of a message's values. A plural form may leave its count out."""
    forms = message.values() if isinstance(message, dict) else [message]
    return {name for form in forms for name in re.findall(r"{(\w+)}", form)}


@pytest.mark.parametrize("language", CATALOGUES)
def test_a_language_has_every_message_with_the_same_blanks(language):
    own, english = CATALOGUES[language], CATALOGUES["en"]
    assert {key: blanks_in(own[key]) for key in own} == {
        key: blanks_in(english[key]) for key in english
    }
    assert all("other" in message for message in own.values() if isinstance(message, dict))


def test_every_message_that_is_used_exists_and_every_other_is_deleted():
    files = [*ROOT.glob("app/web/js/**/*.js"), *ROOT.glob("app/web/*.*[sl]")]
    source = "".join(file.read_text("utf-8") for file in [*files, ROOT / "app/notices/chat.py"])
    asked_for = set(re.findall(r'(?:\bt\(|\bsay\(|data-message=)\s*"([\w.]+)"', source))
    assert len(asked_for) > 200 and asked_for <= CATALOGUES["en"].keys()
    families = tuple(re.findall(r"`([\w.]+\.)\$\{", source))
    unused = [key for key in CATALOGUES["en"] if f'"{key}"' not in source]
    assert [key for key in unused if not key.startswith(families)] == []


@pytest.mark.slow
def test_the_browsers_language_is_used_until_it_is_switched_which_the_chat_follows(visit, api):
    player = api.new_player()
    with Receiver() as receiver:
        player.put("/v1/me/webhook", url=receiver.url, format="slack", language="ja")
        me = visit("me", player, locale="ja-JP")
        expect(me.page).to_have_title("七並べ")
        expect(me.panel("休暇")).to_contain_text("残りは21日")
        me.page.get_by_label("Language").select_option("English")
        expect(me.panel("Holiday")).to_contain_text("21 days left")
        expect(me.page.locator("html")).to_have_attribute("lang", "en")
        assert player.get("/v1/me/webhook").ok["language"] == "en"


@pytest.mark.slow
def test_a_game_is_told_in_japanese_and_a_name_cannot_pass_for_its_words(visit, api):
    table = Table(api, people=2, rules={"passes": 0})
    player, view = table.on_turn()
    table.players[1 - view["turn"]].patch("/v1/me", name="あなた")
    me = visit(f"game/{table.id}", player, locale="ja")
    expect(me.page.locator(".seats")).to_contain_text(re.compile("「あなた」（.番席）"))
    me.button("パスして失格").click()
    me.choose("失格になる")
    expect(me.page.get_by_role("log")).to_contain_text("あなたがパスして失格になりました")


@pytest.mark.slow
@pytest.mark.parametrize("is_composing", [True, False], ids=["chrome", "safari"])
def test_the_enter_that_confirms_an_imes_text_submits_nothing(visit, api, is_composing):
    me = visit("me", api.new_player())
    me.button("Token for an app").click()
    field = me.page.get_by_role("dialog").get_by_label("Name")
    field.fill("あい")
    enter = {"key": "Enter", "keyCode": 229, "isComposing": is_composing}
    send = "(it, key) => it.dispatchEvent(new KeyboardEvent('keydown', key))"
    assert not field.evaluate(send, enter | {"bubbles": True, "cancelable": True})
    expect(field).to_be_visible()


@pytest.mark.slow
def test_a_code_in_full_width_characters_signs_in(visit, api):
    player = api.new_player()
    me = visit("me", locale="ja")
    code = player.post("/v1/me/codes").ok["code"].translate(FULL_WIDTH)
    me.page.get_by_label("コード", exact=True).fill(code.replace("\uff0d", "ー"))
    me.button("このコードを使う").click()
    expect(me.button("ボットと遊ぶ")).to_be_visible()
    assert me.client().id == player.id
