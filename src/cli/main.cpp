#include <new>

// On Windows this renames main, and passes the arguments in UTF-8.
#include <SDL_main.h>

#include "cli/command_line.hpp"
#include "cli/console.hpp"
#include "cli/language.hpp"
#include "cli/outputs.hpp"
#include "cli/places.hpp"
#include "io/system/platform.hpp"
#include "words/catalogue.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): only printing the message can throw, when memory is already gone.
int main(int argc, char** argv) {
    using namespace tetris;
    using namespace tetris::cli;
    turn_write_signals_into_errors();
    try {
        use_catalogue(catalogue_folder());
        use_language(system_language());
        const Command command = parse_command({argv + 1, argv + argc});
        check_outputs(command);
        std::visit([](const auto& chosen) { run(chosen); }, command);
        return 0;
    } catch (const UsageError& error) {
        note(tr("{0} (see tetris --help)", error.what()));
        return 2;
    } catch (const std::bad_alloc&) {
        note(tr("out of memory"));
    } catch (const std::exception& error) {
        note(error.what());
    }
    return 1;
}
