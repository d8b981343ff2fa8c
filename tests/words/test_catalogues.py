import re
import string
from pathlib import Path

import polib
import pytest

import netpuzzle
from netpuzzle.resources import ASSETS, LOCALES
from netpuzzle.storage.settings import CHOICES
from netpuzzle.words.catalogue import LANGUAGES, clock_text, system_language, words_in
from netpuzzle.words.po import PoFile


def entries(language):
    return {entry.msgid: entry for entry in polib.pofile(str(LOCALES / f"{language}.po"))}


def forms(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def blanks(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


ENGLISH = entries("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_is_missing_fuzzy_or_empty(language):
    rule = polib.pofile(str(LOCALES / f"{language}.po")).metadata["Plural-Forms"]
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_game_reads_a_catalogue_as_polib_does(language):
    ours = PoFile(LOCALES / f"{language}.po")
    expected = {key: forms(entry) for key, entry in entries(language).items()}
    assert {key: ours.forms(key) for key in ours.keys} == expected


def test_the_code_and_the_catalogues_name_the_same_keys():
    paths = [*Path(netpuzzle.__file__).parent.rglob("*.py"), *(ASSETS / "phone").glob("*.[jh]*")]
    code = "".join(path.read_text("utf-8") for path in paths)
    named = set(re.findall(r'(?:words|Problem|Unreadable|confirm)\(\s*"([a-z_.-]+)"', code))
    named |= {f"action.{name}" for name in re.findall(r'button\(\s*"([a-z_]+)"', code)}
    assert named <= ENGLISH.keys()
    composed = re.findall(r'["`]([a-z_.]+\.)\$?\{', code)
    built = (*composed, *(f"{setting}." for setting in CHOICES), "place.")
    assert not [key for key in ENGLISH if key not in code and not key.startswith(built)]


def test_russian_plurals():
    texts = [words_in("ru")("result.hints", count=count) for count in (1, 2, 5, 11, 21)]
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
