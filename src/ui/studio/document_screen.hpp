#pragma once

#include "ui/pages.hpp"
#include "ui/studio/document.hpp"

namespace tetris::ui {

/// What the preview and the editor have in common: they keep a document going, and lose none of it when they close.
class DocumentScreen : public Screen {
public:
    void update(Milliseconds passed) override { document_.update(passed); }
    std::optional<Milliseconds> next_update() override { return document_.next_update(); }
    void on_input_lost() override { document_.keep_draft(); }
    [[nodiscard]] bool is_busy() const override { return is_owner() && document_.is_busy(); }
    bool may_close() override { return !is_owner() || document_.may_be_left(); }
    void on_close() override;

    [[nodiscard]] const Document& document() const { return document_; }

protected:
    DocumentScreen(Shell& shell, OpenedFile opened);
    /// Shows the document of the screen beneath.
    DocumentScreen(Shell& shell, Document& document) : shell_(shell), document_(document) {}

    /// Video, Play, Save and Title.
    std::vector<Hint> document_hints();

    Shell& shell_;

private:
    [[nodiscard]] bool is_owner() const { return own_ != nullptr; }
    /// For the names of exports. Empty for a drawing with no name.
    [[nodiscard]] std::filesystem::path stem() const;
    void ask_title();

    std::unique_ptr<Document> own_;

protected:
    Document& document_;
};

/// What is asked wherever words are put into a picture.
std::string words_question();

// The other ways in are in pages.hpp.
void open_preview(Shell& shell, OpenedFile image);
void open_editor_on(Shell& shell, Document& document);

}  // namespace tetris::ui
