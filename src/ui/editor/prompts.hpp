#pragma once

#include <functional>

#include "ui/editor/toolbox.hpp"
#include "ui/shell.hpp"
#include "ui/studio/document.hpp"

namespace tetris::ui {

/// The editor's commands that need something typed.
class EditorPrompts {
public:
    EditorPrompts(Shell& shell, Document& document, Toolbox& tools)
        : shell_(shell), document_(document), tools_(tools) {}

    void ask_to_save_as();
    void ask_color();
    void ask_background();
    void ask_size();
    /// The text then floats around `centre`, as a selection.
    void ask_text(Point centre);

private:
    /// Makes the change, and says why if it has made the drawing a mural.
    void grow(const std::function<void()>& change);

    Shell& shell_;
    Document& document_;
    Toolbox& tools_;
};

}  // namespace tetris::ui
