#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "media/image_reader.hpp"
#include "paint/fit/auto_picture.hpp"
#include "tetris/paint/paint.hpp"
#include "ui/background_job.hpp"
#include "ui/messages.hpp"
#include "ui/studio/document.hpp"

namespace tetris::ui {

/// An image on its way to being art. Each change of choice gives a new picture, and then its script, in the background.
class ImportModel {
public:
    struct Choices {
        paint::AutoOptions options;
        std::optional<Bounds> crop;  ///< In the pixels of `image()`, from its lower left.
    };

    ImportModel(Messages& messages, std::filesystem::path file, DecodedImage image);

    void choose(const Choices& choices);
    /// Counted from 0. Throws `Error` if the file can no longer be read.
    void show_frame(int frame);
    /// Calls `use` as soon as the present choices are painted, and shows what it throws.
    void when_painted(std::function<void(const Artwork&)> use);

    /// Like `when_painted`, but no later wish takes its place.
    void save_when_painted(std::function<void(const Artwork&)> save);
    /// Blocks until a save that is waiting has been made. Any other wish is dropped, with a word.
    void finish_saving();
    void update();
    [[nodiscard]] bool is_busy() const { return choosing_.is_busy() || painting_.is_busy(); }

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] const DecodedImage& image() const { return *image_; }
    [[nodiscard]] int frame() const { return frame_; }
    [[nodiscard]] const Choices& choices() const { return choices_; }
    /// The last one that could be made, which stays while the next is on its way.
    [[nodiscard]] const std::optional<paint::AutoPicture>& chosen() const { return chosen_; }
    [[nodiscard]] const std::optional<Artwork>& artwork() const { return artwork_; }
    /// Why the present choices give nothing; empty if they do.
    [[nodiscard]] const std::string& problem() const { return problem_; }
    /// For the editor. There must be an artwork.
    [[nodiscard]] Document document() const;

private:
    void take_results();

    Messages& messages_;
    std::filesystem::path file_;
    std::shared_ptr<const DecodedImage> image_;  ///< Shared with work that may outlast a change of frame.
    int frame_ = 0;
    Choices choices_;
    std::optional<paint::AutoPicture> chosen_;
    std::optional<Artwork> artwork_;
    std::string problem_;
    std::function<void(const Artwork&)> waiting_;
    std::function<void(const Artwork&)> waiting_save_;
    BackgroundJob<paint::AutoPicture> choosing_;
    BackgroundJob<Painting> painting_;
};

}  // namespace tetris::ui
