#include "desktop/clipboard_image.hpp"

#include <cstdlib>
#include <map>

#include "desktop/child_process.hpp"
#include "io/system/files.hpp"
#include "io/system/platform.hpp"
#include "support.hpp"
#include "temporary_folder.hpp"

// The stand-ins are shell scripts.
#ifndef _WIN32

using namespace tetris;

namespace {

/// A desktop that has only the programs that a test gives it.
class StandInDesktop {
public:
    StandInDesktop(const std::string& x11, const std::string& wayland) {
        set("PATH", folder_.path());
        set("DISPLAY", x11);
        set("WAYLAND_DISPLAY", wayland);
    }
    ~StandInDesktop() {
        for (const auto& [name, value] : before_) value.empty() ? unsetenv(name) : setenv(name, value.c_str(), 1);
    }

    void install(const std::string& name, const std::string& script) const {
        save_file(folder_ / name, "#!/bin/sh\nPATH=/bin:/usr/bin\n" + script + "\n");
        std::filesystem::permissions(folder_ / name, std::filesystem::perms::owner_all);
    }

private:
    void set(const char* name, const std::string& value) {
        before_[name] = environment_variable(name);
        setenv(name, value.c_str(), 1);
    }

    test::TemporaryFolder folder_;
    std::map<const char*, std::string> before_;
};

/// It lists the types, and gives the name of the one that is asked for in place of an image.
std::string offering(const std::string& types) {
    return R"(for last; do :; done; echo "a warning" >&2
        case $last in TARGETS | --list-types) printf '%s\n' )" +
           types + R"( ;; *) printf %s "$last" ;; esac)";
}

}  // namespace

TEST_CASE("A paste takes PNG if it is offered, and else any image") {
    const StandInDesktop desktop("x11", "");
    desktop.install("xclip", offering("TARGETS text/html image/jpeg image/png"));
    CHECK(clipboard_image() == "image/png");
    desktop.install("xclip", offering("image/x-icon image/jpeg"));
    CHECK(clipboard_image() == "image/jpeg");
    desktop.install("xclip", offering("text/plain image/gif"));
    CHECK(clipboard_image() == "image/gif");
    desktop.install("xclip", offering("TARGETS UTF8_STRING"));
    CHECK_REFUSED(clipboard_image(), "no image on the clipboard");
}

TEST_CASE("A paste uses the program of the desktop, or says how to get it") {
    {
        const StandInDesktop x11("x11", "");
        x11.install("pacman", "");
        x11.install("wl-paste", offering("image/png"));
        CHECK_REFUSED(clipboard_image(), "needs xclip. To install it, run `sudo pacman -S xclip`");
    }
    {
        const StandInDesktop wayland("", "wayland");
        wayland.install("apt-get", "");
        wayland.install("xclip", offering("image/png"));
        CHECK_REFUSED(clipboard_image(), "needs wl-paste. To install it, run `sudo apt install wl-clipboard`");
    }
    const StandInDesktop both("x11", "wayland");
    both.install("xclip", offering("image/bmp"));
    CHECK(clipboard_image() == "image/bmp");
    both.install("wl-paste", offering("image/webp"));
    CHECK(clipboard_image() == "image/webp");
}

TEST_CASE("A paste on macOS reads the bytes that osascript spells out") {
    const StandInDesktop mac("", "");
    mac.install("osascript", "echo '«data PNGf89504E47000A»'");
    CHECK(clipboard_image() == std::string("\x89PNG\0\n", 6));
    mac.install("osascript",
                "echo 'execution error: Can’t make some data into the expected type. (-1700)' >&2; exit 1");
    CHECK_REFUSED(clipboard_image(), "no image on the clipboard");
}

TEST_CASE("A paste that fails names the cause") {
    const StandInDesktop desktop("x11", "");
    desktop.install("xclip", "echo 'Error: target TARGETS not available' >&2; exit 1");
    CHECK_REFUSED(clipboard_image(), "no image on the clipboard");
    desktop.install("xclip", "echo 'Error: no display' >&2; exit 1");
    CHECK_REFUSED(clipboard_image(), "xclip could not read the clipboard: Error: no display");
    desktop.install("xclip", "exec dd if=/dev/null of=/dev/stdout bs=1048576 seek=129");
    CHECK_REFUSED(clipboard_image(), "over the limit of 128 MiB");
}

TEST_CASE("A program that hangs or never stops printing is ended") {
    using namespace std::chrono_literals;
    CHECK_REFUSED(output_of("/bin/sh", {"-c", "exec sleep 600"}, 50ms, 100), "sh did not answer in time");
    CHECK(output_of("/bin/sh", {"-c", "while :; do echo more; done"}, 600s, 100).is_too_long);
}

#endif
