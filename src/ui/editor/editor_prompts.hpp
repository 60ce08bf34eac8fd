#pragma once

#include "ui/editor/editor_model.hpp"
#include "ui/editor/toolbox.hpp"
#include "ui/messages.hpp"
#include "ui/pages.hpp"

namespace tetris::ui {

/// The editor's commands that need something typed.
class EditorPrompts {
public:
    EditorPrompts(Shell& shell, Messages& messages, EditorModel& model, Toolbox& tools)
        : shell_(shell), messages_(messages), model_(model), tools_(tools) {}

    void ask_title();
    void ask_to_save_as();
    void ask_color();
    void ask_background();
    void ask_size();
    /// The text then floats around `centre`, as a selection.
    void ask_text(Point centre);

private:
    Shell& shell_;
    Messages& messages_;
    EditorModel& model_;
    Toolbox& tools_;
};

}  // namespace tetris::ui
