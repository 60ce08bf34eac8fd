#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/shell.hpp"
#include "ui/studio/document.hpp"
#include "ui/widgets/menu.hpp"

namespace tetris::ui {

/// The menu rows that show and change the `ImageChoices` of a document, which must have a conversion.
class ChoiceItems {
public:
    ChoiceItems(Shell& shell, Document& document) : shell_(shell), document_(document) {}

    std::vector<MenuItem> all();
    std::vector<MenuItem> image_items();
    std::vector<MenuItem> word_items();
    void choose(const ImageChoices& choices);

private:
    /// For a menu item's arrows: applies `change` to the choices.
    std::function<void(int)> adjuster(const std::function<void(ImageChoices&, int)>& change);
    /// For a menu item's Enter: asks for text, and has `change` apply it to the choices. That may throw `Error`.
    std::function<void()> asker(const std::string& question, const std::string& offered,
                                const std::function<void(ImageChoices&, const std::string&)>& change);

    MenuItem size_item();
    MenuItem colors_item();
    MenuItem crop_item();
    MenuItem background_item();
    MenuItem tolerance_item();
    MenuItem ink_item();
    MenuItem letter_size_item();
    MenuItem well_item();
    MenuItem field_item();

    Shell& shell_;
    Document& document_;
};

}  // namespace tetris::ui
