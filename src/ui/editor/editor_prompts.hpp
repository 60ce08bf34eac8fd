#pragma once

#include "ui/editor/toolbox.hpp"
#include "ui/messages.hpp"
#include "ui/pages.hpp"
#include "ui/studio/document.hpp"

namespace tetris::ui {

/// The editor's commands that need something typed.
class EditorPrompts {
public:
    EditorPrompts(Shell& shell, Document& document, Toolbox& tools)
        : shell_(shell), document_(document), tools_(tools) {}

    void ask_title();
    void ask_to_save_as();
    void ask_color();
    void ask_background();
    void ask_size();
    /// The text then floats around `centre`, as a selection.
    void ask_text(Point centre);

private:
    Shell& shell_;
    Document& document_;
    Toolbox& tools_;
};

}  // namespace tetris::ui
