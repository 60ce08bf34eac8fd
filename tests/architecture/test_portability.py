"""Finds code that our compilers take and others refuse."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ALGORITHM = r"std::(ranges::)?(\w*find\w*|\w+_element|\w+_bound|search\w*|partition_point|c?begin|c?end)\("
ITERATOR_IN_POINTER = re.compile(rf"\w\* (const )?\w+ =\s+({ALGORITHM}|[\w.>()-]+[.>]c?(begin|end)\(\))(?!->)")


class Portability(unittest.TestCase):
    def test_the_pattern_tells_iterators_from_pointers(self):
        for code in ("const auto* const type =\n std::ranges::find(all, x);", "const char* next = text.begin() + 1;"):
            self.assertRegex(code, ITERATOR_IN_POINTER)
        for code in ("const auto type = std::ranges::find(all, x);", "Item* first = &*items.begin();", "Item* first = items.begin()->get();"):
            self.assertNotRegex(code, ITERATOR_IN_POINTER)

    def test_no_iterator_is_kept_in_a_pointer(self):
        """Those of std::array, std::span and std::string_view are pointers in some standard libraries only."""
        files = [file for folder in ("include", "src", "tests") for file in (ROOT / folder).rglob("*.[ch]pp")]
        found = [f"{file}: {hit[0]}" for file in files for hit in ITERATOR_IN_POINTER.finditer(file.read_text(encoding="utf-8"))]
        self.assertEqual(found, [])


if __name__ == "__main__":
    unittest.main()
