#include "desktop/packages.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>

#include "desktop/child_process.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

struct PackageManager {
    std::string_view program;
    std::string_view command;
    std::array<std::string_view, 6> names;  ///< By `Package`. Empty if it has none.
};

// Not a phrase: what is typed.
constexpr std::array package_managers{
    PackageManager{
        "apt-get", "sudo apt install", {"ffmpeg", "libvips42", "fonts-play", "xclip", "wl-clipboard", "python3"}},
    PackageManager{
        "dnf", "sudo dnf install", {"ffmpeg-free", "vips", "dejavu-sans-fonts", "xclip", "wl-clipboard", "python3"}},
    PackageManager{"pacman", "sudo pacman -S", {"ffmpeg", "libvips", "ttf-dejavu", "xclip", "wl-clipboard", "python"}},
    PackageManager{
        "zypper", "sudo zypper install", {"ffmpeg", "libvips42", "dejavu-fonts", "xclip", "wl-clipboard", "python3"}},
    PackageManager{"apk", "sudo apk add", {"ffmpeg", "vips", "font-dejavu", "xclip", "wl-clipboard", "python3"}},
    PackageManager{"brew", "brew install", {"ffmpeg", "vips", "font-dejavu", "", "", "python"}},
    PackageManager{"winget", "winget install", {"ffmpeg", "", "", "", "", "Python.Python.3.12"}}};

/// For when the PATH has none, as it may be short in a program that a desktop starts.
bool comes_with_system(const PackageManager& manager) {
#if defined(_WIN32)
    return manager.program == "winget";
#elif defined(__APPLE__)
    return manager.program == "brew";
#else
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::path("/usr/bin") / manager.program, ignored);
#endif
}

}  // namespace

std::string install_advice(Package package) {
    auto manager = std::ranges::find_if(
        package_managers, [](const PackageManager& one) { return find_program(one.program).has_value(); });
    if (manager == package_managers.end()) manager = std::ranges::find_if(package_managers, comes_with_system);
    const std::string_view name =
        manager == package_managers.end() ? "" : manager->names[static_cast<std::size_t>(package)];
    if (name.empty()) return tr("Install it as is usual on this system.");
    return tr("To install it, run `{0} {1}`.", manager->command, name);
}

}  // namespace tetris
