#include <new>

// On Windows this renames main, and passes the arguments in UTF-8.
#include <SDL_main.h>
#include <SDL_messagebox.h>

#include "cli/command_line.hpp"
#include "cli/console.hpp"
#include "cli/language.hpp"
#include "cli/outputs.hpp"
#include "desktop/desktop.hpp"
#include "desktop/places.hpp"
#include "io/system/platform.hpp"
#include "words/catalogue.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): only printing the message can throw, when memory is already gone.
int main(int argc, char** argv) {
    using namespace tetris;
    using namespace tetris::cli;
    the_host = &desktop();
    turn_write_signals_into_errors();
    const auto complain = [is_heard = prepare_terminal()](const std::string& message) {
        note(message);
        if (!is_heard) SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, tr("Tetris").c_str(), message.c_str(), nullptr);
    };
    try {
        use_catalogue(catalogue_folder());
        const std::vector<std::string> arguments(argv + 1, argv + argc);
        use_language(language_setting(arguments).value_or(system_language()));
        const Command command = parse_command(arguments);
        check_outputs(command);
        std::visit([](const auto& chosen) { run(chosen); }, command);
        return 0;
    } catch (const UsageError& error) {
        complain(tr("{0} (see tetris --help)", error.what()));
        return 2;
    } catch (const std::bad_alloc&) {
        complain(tr("out of memory"));
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return 1;
}
