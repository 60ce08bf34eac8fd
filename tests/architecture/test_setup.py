"""Runs scripts/setup.sh against stand-ins for each package manager, which have only cmake installed."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STAND_INS = {
    "dnf": {"dnf": 'echo "asked dnf $*"', "rpm": '[ "$3" = cmake ]'},
    "pacman": {"pacman": 'if [ "$1" = -T ]; then [ "$2" = cmake ]; else echo "asked pacman $*"; fi'},
    "brew": {"brew": 'if [ "$1" = --prefix ]; then echo "$PATH"; else echo "asked brew $*"; fi'},
}


class Setup(unittest.TestCase):
    def test_each_manager_is_asked_for_what_is_missing_by_its_own_names(self):
        for manager, json_package in (("dnf", "json-devel"), ("pacman", "nlohmann-json"), ("brew", "nlohmann-json")):
            with self.subTest(manager), tempfile.TemporaryDirectory() as folder:
                for name, body in {**STAND_INS[manager], "sudo": '"$@"'}.items():
                    Path(folder, name).write_text(f"#!/bin/sh\n{body}\n")
                    Path(folder, name).chmod(0o755)
                Path(folder, "opt/cmake").mkdir(parents=True)
                os.symlink(shutil.which("dirname"), Path(folder, "dirname"))
                script = 'set -eu; source scripts/setup.sh; install_missing "${game_packages[@]}"'
                done = subprocess.run([shutil.which("bash"), "-c", script], cwd=ROOT, env={"PATH": folder}, capture_output=True, text=True, check=True)
                asked = done.stderr.partition(f"asked {manager} ")[2].split()
                self.assertIn(json_package, asked)
                self.assertNotIn("cmake", asked)
                self.assertEqual(done.stdout, "")


if __name__ == "__main__":
    unittest.main()
