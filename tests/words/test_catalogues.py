import re
import string
from pathlib import Path

import polib
import pytest

import netpuzzle
from netpuzzle.resources import ASSETS, LOCALES
from netpuzzle.storage.settings import CHOICES
from netpuzzle.words.catalogue import LANGUAGES, Words, clock_text, system_language, words_in


def catalogues(language):
    return {path.name: polib.pofile(path) for path in (LOCALES / language).glob("*.po")}


def entries(language):
    every = [entry for catalogue in catalogues(language).values() for entry in catalogue]
    assert len({entry.msgid for entry in every}) == len(every)
    return {entry.msgid: entry for entry in every}


def forms(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def blanks(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


ENGLISH = entries("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_is_missing_fuzzy_or_empty(language):
    (rule,) = {each.metadata["Plural-Forms"] for each in catalogues(language).values()}
    translated = entries(language)
    assert translated.keys() == ENGLISH.keys()
    for key, entry in translated.items():
        assert not entry.fuzzy
        assert len(forms(entry)) == (
            int(rule.split(";")[0][-1]) if ENGLISH[key].msgid_plural else 1
        )
        for text in forms(entry):
            assert text
            assert blanks(text) == blanks(forms(ENGLISH[key])[0]), key
        assert entry.msgid_plural or "count" not in blanks(entry.msgstr), key


def test_a_catalogue_reads_the_same_after_a_translator_s_tool_has_wrapped_it(tmp_path):
    for name, catalogue in catalogues("ru").items():
        catalogue.wrapwidth = 12
        catalogue.save(tmp_path / name, newline="\r\n")
    assert 'msgid ""\n"warning.' in (tmp_path / "game.po").read_text("utf-8")
    assert Words(tmp_path).section("") == words_in("ru").section("")


def test_the_code_and_the_catalogues_name_the_same_keys():
    paths = [*Path(netpuzzle.__file__).parent.rglob("*.py"), *(ASSETS / "phone").glob("*.[jh]*")]
    code = "".join(path.read_text("utf-8") for path in paths)
    named = set(re.findall(r'(?:words|Problem|Unreadable|Message|confirm)\(\s*"([a-z_.-]+)"', code))
    named |= {f"action.{name}" for name in re.findall(r'button\(\s*"([a-z_]+)"', code)}
    assert named <= ENGLISH.keys()
    composed = re.findall(r'["`]([a-z_.]+\.)\$?\{', code)
    composed += re.findall(r'prefix(?:: str = |=)"([a-z_.]+)"', code)
    built = (*composed, *(f"{setting}." for setting in CHOICES), "place.")
    assert {key.removeprefix("aloud.") for key in ENGLISH} <= ENGLISH.keys()
    assert not [key for key in ENGLISH if key not in code and not key.startswith(built)]


def test_russian_plurals():
    texts = [words_in("ru")("win.hints", count=count) for count in (1, 2, 5, 11, 21)]
    assert texts == ["1 подсказка", "2 подсказки", "5 подсказок", "11 подсказок", "21 подсказка"]


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "en_GB"}, "en"),
        ({"LANG": "en_US", "LC_MESSAGES": "ru_UA"}, "ru"),
        ({"LANGUAGE": "xx:ru", "LANG": "en_US"}, "ru"),
        ({"LANG": "xx_"}, "en"),
        ({}, "ru"),
    ],
)
def test_the_language_follows_the_system(environment, expected, monkeypatch):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, environment.get(name, ""))
    assert system_language(last_resort=["xx", "ru"]) == expected


def test_the_clock():
    assert [clock_text(each) for each in (0, 72.9, 3600)] == ["0:00", "1:12", "1:00:00"]
