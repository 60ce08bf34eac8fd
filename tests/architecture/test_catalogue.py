"""Reads every string in the source, to keep all that a user sees in the catalogue."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOKEN = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|\#\s*include.*|(?<!\w)U?'(?:\\.|[^'\\])+'"""
    r"""|(?P<text>(?:\s*(?:R"\([\s\S]*?\)"|"(?:\\.|[^"\\])*"))+)|(?P<call>\w*)\(|(?P<close>\))"""
)
# Two words in a row, a capitalised word, or a word in capitals.
WORDS = re.compile(r"[a-z]{2}[,:;]? [a-z]{2}|^[A-Z][a-z]{2}|^[A-Z]{3,}(?: |$)")
# The help shows these as the manual does.
PLACEHOLDERS = {"DIR", "FILE", "FOLDER", "IMAGE", "MODE", "NAME", "TEXT"}
TRANSLATING = {"tr", "tr_as", "tr_n", "Phrase"}
# What these take is for programmers or for a library.
NOT_FOR_USERS = {"assert", "static_assert", "logic_error", "says", "SDL_getenv", "environment_variable", "type_name", "label"}


def strings_in(source):
    """Yields each string's match, its text, and the innermost call that it stands in."""
    calls = [""]
    for token in TOKEN.finditer(source):
        if token["call"] is not None:
            calls.append(token["call"])
        elif token["close"]:
            calls.pop()
        elif token["text"]:
            yield token, re.sub(r'^R?"\(?|"\s+"|"$', "", token["text"].strip()), calls[-1]


def loose_phrases(source):
    """A "// Not a phrase" comment excuses the strings from there to the next blank line."""
    for token, text, call in strings_in(source):
        paragraph = source[: token.end()].rpartition("\n\n")[2]
        if WORDS.search(text) and (text not in PLACEHOLDERS or not call.startswith("add_")) and call not in TRANSLATING | NOT_FOR_USERS and "// Not a phrase" not in paragraph:
            yield token, text, call


def entries_of(file):
    """The forms of each (context, phrase), but for the header and for fuzzy ones, which the game does not use."""
    text = subprocess.run(["msgattrib", "--no-wrap", "--no-fuzzy", "--no-obsolete", file], capture_output=True, check=True).stdout
    entries = {}
    for block in text.decode().replace('"\n"', "").split("\n\n"):
        fields = dict(re.findall(r'^(msg\S+) "(.*)"$', block, re.MULTILINE))
        if fields.get("msgid"):
            entries[fields.get("msgctxt"), fields["msgid"]] = [form for name, form in fields.items() if name.startswith("msgstr")]
    return entries


def arguments_of(phrase):
    return set(re.findall(r"\{\d*(?::[^}]*)?\}", phrase))


SOURCES = {file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8") for file in (ROOT / "src").rglob("*.[ch]pp")}


class Catalogue(unittest.TestCase):
    maxDiff = None

    def test_the_scan_tells_a_loose_phrase_from_the_rest(self):
        source = 'f(tr("In it", g("left out")), "key_name", \'"\'); // "a comment"\nx = "Loose";'
        self.assertEqual([text for _, text, _ in loose_phrases(source)], ["left out", "Loose"])

    def test_no_phrase_goes_round_the_catalogue(self):
        # The search says nothing to users: its strings name the axes of its tables, for the fitter.
        sources = {name: source for name, source in SOURCES.items() if not name.startswith("src/paint/search/")}
        self.assertEqual([(name, text) for name, source in sources.items() for _, text, _ in loose_phrases(source)], [])

    def test_phrases_number_their_arguments(self):
        phrases = [text for source in SOURCES.values() for _, text, call in strings_in(source) if call in TRANSLATING]
        self.assertGreater(len(phrases), 300)
        self.assertEqual([text for text in phrases if re.search(r"\{[:}]", text)], [])

    def test_the_template_has_every_phrase(self):
        with tempfile.TemporaryDirectory() as folder:
            fresh = Path(folder, "tetris.pot")
            subprocess.run([ROOT / "scripts/extract-phrases", fresh], check=True)
            kept = ROOT / "assets/locale/tetris.pot"
            self.assertEqual(kept.read_text("utf-8"), fresh.read_text("utf-8"), "run scripts/extract-phrases")

    def test_each_language_has_every_phrase_with_its_arguments(self):
        wanted = entries_of(ROOT / "assets/locale/tetris.pot")
        names = re.findall(r'Language::\w+,\s+"(\w+)"', SOURCES["src/words/languages.hpp"])
        self.assertGreater(len(wanted), 800)
        self.assertEqual({"en", *(file.stem for file in (ROOT / "assets/locale").glob("*.po"))}, set(names))
        for file in (ROOT / "assets/locale").glob("*.po"):
            found = entries_of(file)
            self.assertEqual([key for key in wanted if not all(found.get(key, [""]))], [], f"missing from {file.name}")
            self.assertEqual([key for key in found if key not in wanted], [], f"no longer used, in {file.name}")
            mismatched = [key for key, forms in found.items() if any(arguments_of(form) != arguments_of(key[1]) for form in forms)]
            self.assertEqual(mismatched, [], f"other arguments in {file.name}")
            self.assertIn(f"Name[{file.stem}]=", (ROOT / "assets/tetris.desktop").read_text("utf-8"))


if __name__ == "__main__":
    unittest.main()
