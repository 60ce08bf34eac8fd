#include "ui/studio/document_screen.hpp"

#include "io/system/file_names.hpp"
#include "ui/links.hpp"
#include "ui/studio/playback_screen.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

std::string words_question() { return tr("The words to paint, in any language and with emoji"); }

DocumentScreen::DocumentScreen(Shell& shell, OpenedFile opened)
    : shell_(shell),
      own_(std::make_unique<Document>(shell.messages, shell.folders.user, shell.jobs, std::move(opened))),
      document_(*own_) {}

void DocumentScreen::on_close() {
    document_.forget_passing_wish();
    const std::optional<std::filesystem::path> draft = document_.keep_draft();
    if (!draft || !is_owner()) return;
    const bool is_new = document_.file().is_new();
    const std::string source = text_of(document_.file().source);
    shell_.messages.tell(is_new ? tr("Your unsaved work is kept as a draft, in the gallery")
                                : tr("Your unsaved work is kept. It comes back when you edit {0}", source));
    shell_.messages.log(
        is_new ? tr("unsaved work is kept in {0}, which the gallery shows", text_of(*draft))
               : tr("unsaved work is kept in {0}, and comes back when you edit {1}", text_of(*draft), source));
}

std::vector<Hint> DocumentScreen::document_hints() {
    const auto play = [this](const Artwork& artwork) { open_playback(shell_, {.artwork = artwork, .stem = stem()}); };
    const auto export_clip = [this] {
        document_.when_painted([this](const Artwork& artwork) { open_export(shell_, artwork, stem()); });
        // An Enter that follows at once is meant for the export page.
        shell_.wait_until([this] { return !document_.is_busy(); });
    };
    std::vector<Hint> hints{shortcut(SDLK_v, tr("Video"), export_clip),
                            shortcut(SDLK_p, tr("Play"), [this, play] { document_.if_painted_soon(play); }),
                            shortcut(SDLK_s, tr("Save"), [this] { document_.save(); }),
                            shortcut(SDLK_t, tr("Title"), [this] { ask_title(); })};
    offer_link(shell_, hints, [this] {
        document_.when_painted([this](const Artwork& artwork) { copy_link(shell_, artwork, stem()); });
    });
    return hints;
}

std::filesystem::path DocumentScreen::stem() const {
    if (!document_.file().is_new()) return document_.file().source.stem();
    return document_.heading().empty() ? std::filesystem::path() : stem_for(document_.heading());
}

void DocumentScreen::ask_title() {
    ask(shell_, tr("A title, which a clip shows as its caption. Leave it empty for none."), document_.title(),
        [this](const std::string& text) { document_.set_title(text); });
}

}  // namespace tetris::ui
