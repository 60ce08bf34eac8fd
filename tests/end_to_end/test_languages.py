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

    def test_the_setting_reaches_every_command_and_a_broken_file_stops_none_that_can_do_without(self):
        lines = ((0, "--help"), (0, "render --help"), (2, "paint"), (1, "check absent.json"), (0, "check config/art/art_config_sample1.json"))

        def said(*flags):
            runs = [self.tetris(*line.split(), *flags, status=status) for status, line in lines]
            return [done.stdout + done.stderr for done in runs]

        english, japanese = said(), said("--lang", "ja")
        self.assertFalse(self.user_folder.exists())
        self.user_folder.mkdir(parents=True)
        (self.user_folder / "settings.json").write_text('{"language": "ja"}')
        self.assertEqual((said(), said("--lang", "en")), (japanese, english))
        (self.folder / "other.json").write_text('{"language": "en"}')
        self.assertEqual(self.tetris("--config", "other.json", "--help").stdout, english[0])
        (self.user_folder / "settings.json").write_text('{"language": ')
        self.assertEqual(said(), english)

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
