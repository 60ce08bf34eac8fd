#pragma once

#include "draw/image_view.hpp"
#include "io/system/folders.hpp"
#include "ui/pages.hpp"
#include "ui/screen.hpp"
#include "ui/studio/import_model.hpp"
#include "ui/widgets/menu.hpp"

namespace tetris::ui {

/// An image beside the picture that it will become, with the few choices that decide it.
class ImportScreen : public Screen {
public:
    ImportScreen(Shell& shell, Messages& messages, UserFolder folder, std::filesystem::path file, DecodedImage image);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds /*passed*/) override { model_.update(); }
    std::optional<Milliseconds> next_update() override;
    void on_navigate(Navigation navigation) override;
    void on_drag_end() override;
    void on_close() override { model_.finish_saving(); }

    [[nodiscard]] const ImportModel& model() const { return model_; }

private:
    using Choices = ImportModel::Choices;
    /// A crop being dragged out, from one pixel of the image to another.
    struct Drag {
        Point from;
        Point to;

        [[nodiscard]] Bounds bounds() const;
    };

    /// For a menu item's arrows: applies `change` to the choices.
    std::function<void(int)> adjuster(const std::function<void(Choices&, int)>& change);
    std::vector<MenuItem> items();
    MenuItem size_item();
    MenuItem colors_item();
    MenuItem crop_item();
    MenuItem field_item();
    void save(const Artwork& artwork);
    void draw_source(Frame& frame, Rect box);
    void draw_preview(Frame& frame, Rect box) const;
    void draw_summary(Frame& frame, Rect column) const;

    Shell& shell_;
    Messages& messages_;
    UserFolder folder_;
    ImportModel model_;
    ImageView source_;
    Menu menu_;
    std::optional<Drag> drag_;
    Document saved_;  ///< Remembers where the last save went.
};

}  // namespace tetris::ui
