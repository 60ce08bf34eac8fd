import unittest

from harness import ProgramTest, WindowTest, wait_for


class CommandLine(ProgramTest):
    def test_the_flag_translates_the_help_and_the_errors_wherever_it_stands(self):
        english = self.tetris("paint", "--help").stdout
        for language in ("ja", "zh_TW", "zh_CN"):
            helps = {self.tetris(*line).stdout for line in (["--lang", language, "paint", "--help"], ["paint", "--help", f"--lang={language}"])}
            self.assertEqual(len(helps | {english}), 2)
            self.assertIn("--auto", helps.pop())
            self.assertNotIn("No such", self.tetris("check", "absent.json", "--lang", language, status=1).stderr)
        self.assertIn("zh_TW", self.tetris("--lang", "fr", status=2).stderr)

    def test_the_system_is_followed_with_no_locale_generated(self):
        japanese, english = (self.tetris("--help", "--lang", name).stdout for name in ("ja", "en"))
        plain = {name: value for name, value in self.env.items() if not name.startswith(("LC_", "LANG"))}
        for variables, expected in (
            ({"LANG": "ja_JP.UTF-8"}, japanese),
            ({"LANG": "ja_JP.UTF-8", "LC_ALL": "en_US.UTF-8"}, english),
            ({"LANG": "en_US.UTF-8", "LANGUAGE": "fr:ja"}, japanese),
            ({"LANG": "fr_FR.UTF-8"}, english),
        ):
            self.assertEqual(self.tetris("--help", env={**plain, **variables}).stdout, expected, variables)

    def test_results_are_the_same_in_every_language(self):
        game = ("-m", "sample", "-r", "1", "--BlockNumMax", "5")
        self.assertEqual(self.result(*game, "--lang", "ja"), self.result(*game))


class Window(WindowTest):
    def test_a_language_chosen_in_the_settings_holds_at_once_and_is_kept(self):
        self.start()
        self.keys("Down Down Down Return Right Down Right Right")
        wait_for(lambda: not self.xdotool("getwindowname", self.window).isascii())
        self.assertIn('"language": "ja"', (self.user_folder / "settings.json").read_text("utf-8"))
        self.finish(terminate=True)


if __name__ == "__main__":
    unittest.main()
