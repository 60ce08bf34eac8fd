#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "io/system/files.hpp"
#include "io/system/folders.hpp"
#include "media/host.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::cli {

void run(const NewBotCommand& command) {
    const std::filesystem::path file = make_folder(command.folder) / "block_controller.py";
    if (std::filesystem::exists(std::filesystem::symlink_status(file)))
        throw Error(tr("{0} is there already; choose another folder", text_of(file)));
    save_file(file, read_file(host().python_folder() / "starter.py", mebibyte));
    print(tr("Wrote {0}. Run it with `tetris --bot {1}`, and then change it.", printable(text_of(file)),
             shell_word(text_of(command.folder))) +
          "\n");
}

}  // namespace tetris::cli
