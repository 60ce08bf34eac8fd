"""Reads every #include, to keep dependencies running one way."""

import graphlib
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MAY_USE = {
    "core": "",
    "words": "core",
    "game": "core words",
    "art": "core words game",
    "bot": "core words game",
    "paint": "core words game art",
    "io": "core words game art",
    "media": "core words game art io",
    "draw": "core words game art io media",
    "outside": "core words game art bot io media",
    "ui": "core words game art bot paint io media outside draw",
    "desktop": "core words game art io media",
    "browser": "core words game art bot paint io media outside draw ui",
    "cli": "core words game art bot paint io media outside draw ui desktop",
}
TEXTS = {
    file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8")
    for folder in ("include", "src")
    for file in (ROOT / folder).rglob("*.[ch]pp")
}


def part_of(path):
    """A header and its source are one part, such as "core/playfield"."""
    return re.sub(r"^(src/|include/tetris/|tetris/)|\.\w+$", "", path)


def module_of(path):
    return part_of(path).split("/")[0]


def includes_of(path):
    return re.findall(r'^#include "(.*)"', TEXTS[path], re.MULTILINE)


class Layers(unittest.TestCase):
    def test_a_module_uses_only_those_below_it(self):
        self.assertEqual({module_of(path) for path in TEXTS}, set(MAY_USE))
        for path in TEXTS:
            allowed = {module_of(path), *MAY_USE[module_of(path)].split()}
            self.assertLessEqual({module_of(header) for header in includes_of(path)}, allowed, path)

    def test_no_two_parts_need_each_other(self):
        graph = graphlib.TopologicalSorter()
        for path in TEXTS:
            graph.add(part_of(path), *({part_of(header) for header in includes_of(path)} - {part_of(path)}))
        try:
            graph.prepare()
        except graphlib.CycleError as error:
            self.fail(" is needed by ".join(error.args[1]))

    def test_rules_formats_and_search_know_nothing_of_sdl(self):
        self.assertEqual({module_of(path) for path, text in TEXTS.items() if "SDL" in text}, {"media", "draw", "ui", "desktop", "browser", "cli"})

    def test_only_the_desktop_host_uses_what_a_browser_lacks(self):
        signs = re.compile(r"<vips/|<fontconfig/|ChildProcess|SDL_[GS]etClipboardText|SDL_GetBasePath")
        self.assertEqual({module_of(path) for path, text in TEXTS.items() if signs.search(text)}, {"desktop"})

    def test_only_the_browser_host_knows_of_emscripten(self):
        self.assertEqual({module_of(path) for path, text in TEXTS.items() if "<emscripten" in text}, {"browser"})

    def test_only_the_job_runner_and_parallel_loops_start_threads(self):
        starters = {part_of(path) for path, text in TEXTS.items() if re.search(r"std::(async|j?thread)\b", text)}
        self.assertEqual(starters, {"core/jobs", "core/parallel"})

    def test_public_headers_need_no_internal_ones(self):
        used = {header for path in TEXTS if path.startswith("include/") for header in includes_of(path)}
        self.assertEqual({header.split("/")[0] for header in used}, {"tetris"})


if __name__ == "__main__":
    unittest.main()
