#include "desktop/bot_process.hpp"

#include <algorithm>

#include "desktop/child_process.hpp"
#include "desktop/packages.hpp"
#include "io/system/file_names.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

std::filesystem::path find_python(const std::filesystem::path& chosen) {
    if (chosen.has_parent_path()) return chosen;
    if (!chosen.empty()) {
        if (const auto found = find_program(text_of(chosen))) return *found;
        throw Error(tr("--python names {0}, and there is no such program", text_of(chosen)));
    }
#ifdef _WIN32
    // There python3 is usually only a shortcut to the Store.
    constexpr std::array names{"py", "python"};
#else
    constexpr std::array names{"python3", "python"};
#endif
    for (const char* const name : names) {
        if (const auto found = find_program(name)) return *found;
    }
    throw Error(tr("This bot needs Python 3, and none was found. {0} Or name yours with --python.",
                   install_advice(Package::python)));
}

class BotProcess : public Conversation {
public:
    BotProcess(const std::filesystem::path& program, std::vector<std::string> arguments)
        : child_(program, std::move(arguments)) {}

    void say(std::string_view text) override {
        const auto give_up = [] { throw Error(tr("it has stopped reading what we send")); };
        // If it has ended, `listen` tells of that, with its last words.
        static_cast<void>(child_.write({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()}, give_up));
    }

    Heard listen(std::chrono::milliseconds patience) override { return child_.read(patience); }

private:
    ChildProcess child_;
};

}  // namespace

std::unique_ptr<Conversation> start_conversation(const ProgramCall& call) {
    if (!call.is_python) return std::make_unique<BotProcess>(call.file, call.arguments);
    // With no bytecode files, which would litter the bot's folder and can miss a quick second save.
    std::vector<std::string> arguments{"-B", text_of(call.file)};
    arguments.insert(arguments.end(), call.arguments.begin(), call.arguments.end());
    return std::make_unique<BotProcess>(find_python(call.python), std::move(arguments));
}

std::string pip_advice(const std::string& module, const std::filesystem::path& python) {
    return tr("If it is a package, install it with `{0} -m pip install {1}`, or choose another Python with --python.",
              shell_word(text_of(python.empty() ? find_python({}).stem() : python)), shell_word(module));
}

}  // namespace tetris
