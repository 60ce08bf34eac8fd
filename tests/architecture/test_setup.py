"""Runs scripts/setup.sh against stand-ins for each package manager, which have only cmake installed."""

import os
import re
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


UBUNTU_22 = {"g++": "4:11.2.0-1ubuntu1", "cmake": "3.22.1-1", "libsdl2-dev": "2.0.20+dfsg-2", "nlohmann-json3-dev": "3.10.5-2"}
UBUNTU_24 = {"g++": "4:13.2.0-7ubuntu1", "cmake": "3.28.3-1", "libsdl2-dev": "2.30.0+dfsg-1", "libfmt-dev": "10.1.1+ds1-4"}


def install_with(stand_ins):
    with tempfile.TemporaryDirectory() as folder:
        for name, body in {**stand_ins, "sudo": '"$@"'}.items():
            Path(folder, name).write_text(f"#!/bin/sh\n{body}\n")
            Path(folder, name).chmod(0o755)
        Path(folder, "opt/cmake").mkdir(parents=True)
        for name in ("dirname", "env"):
            os.symlink(shutil.which(name), Path(folder, name))
        script = 'set -eu; source scripts/setup.sh; install_missing "${game_packages[@]}"'
        return subprocess.run([shutil.which("bash"), "-c", script], cwd=ROOT, env={"PATH": folder}, capture_output=True, text=True, check=False)


def apt_with(versions, needs_update=False):
    cases = "".join(f'{name}) echo "  Candidate: {version}" ;; ' for name, version in versions.items())
    return {
        "apt-get": 'echo "asked apt-get $*"; : >"$PATH/lists"',
        "apt-cache": ('[ -e "$PATH/lists" ] && ' if needs_update else "") + f'case $2 in {cases} *) echo "  Candidate: (none)" ;; esac',
        "dpkg-query": "false",
    }


class Setup(unittest.TestCase):
    def test_each_manager_is_asked_for_what_is_missing_by_its_own_names(self):
        for manager, json_package in (("dnf", "json-devel"), ("pacman", "nlohmann-json"), ("brew", "nlohmann-json")):
            with self.subTest(manager):
                done = install_with(STAND_INS[manager])
                asked = done.stderr.partition(f"asked {manager} ")[2].split()
                self.assertIn(json_package, asked)
                self.assertNotIn("cmake", asked)
                self.assertTrue(any("emoji" in name for name in asked))
                self.assertEqual((done.returncode, done.stdout), (0, ""))

    def test_an_old_system_is_told_so_before_anything_is_installed(self):
        old_dnf = {**STAND_INS["dnf"], "dnf": 'case $* in *repoquery*gcc-c++) echo "Version: 11.5.0 " ;; *) echo "asked dnf $*" ;; esac'}
        for stand_ins, faults in ((apt_with(UBUNTU_22), 3), (apt_with(UBUNTU_22, needs_update=True), 3), (old_dnf, 1)):
            done = install_with(stand_ins)
            self.assertEqual((done.returncode, done.stderr.count("or later\n")), (1, faults), done.stderr)
            self.assertRegex(done.stderr, r"(?s)too old.*\+\+ is 11.\d here")
            self.assertNotRegex(done.stderr, "asked .* install")
        self.assertIn("asked apt-get install", install_with(apt_with(UBUNTU_24)).stderr)

    def test_the_script_and_cmake_ask_for_the_same_versions(self):
        cmake = "".join((ROOT / name).read_text(encoding="utf-8") for name in ("CMakeLists.txt", "src/CMakeLists.txt"))
        wanted = re.findall(r"(?:required\(VERSION |VERSION_LESS |vips>=|find_package\(\w+ (?=\S+ CONFIG))([\d.]+)", cmake)
        lists = re.findall(r"least_versions=\((.*?)\)", (ROOT / "scripts/setup.sh").read_text(encoding="utf-8"), re.DOTALL)
        self.assertEqual([sorted(re.findall(r":([\d.]+)", one)) for one in lists], [sorted(wanted)] * 2)


if __name__ == "__main__":
    unittest.main()
