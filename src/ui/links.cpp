#include "ui/links.hpp"

#include "io/system/file_names.hpp"
#include "media/host.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {

void copy_link(Shell& shell, const LinkedWork& work, const std::filesystem::path& stem) {
    shell.messages.attempt([&] {
        if (const std::optional<std::string> link = link_to(shell.preferences.site(), work)) {
            host().set_clipboard(*link);
            shell.messages.tell(tr("The link has been copied. It has {0} characters.", with_commas(std::ssize(*link))));
        } else if (shell.exporter.start_file(as_file(work), stem.empty() ? stem_for(tr("Tetris")) : stem)) {
            shell.messages.tell(tr("That is too large for a link, so here it is as a file to send"));
        }
    });
}

void offer_link(const Shell& shell, std::vector<Hint>& hints, std::function<void()> copy) {
    if (!shell.preferences.site().empty()) hints.push_back(shortcut(SDLK_k, tr("Copy link"), std::move(copy)));
}

}  // namespace tetris::ui
