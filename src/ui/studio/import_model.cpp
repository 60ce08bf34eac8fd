#include "ui/studio/import_model.hpp"

#include <thread>
#include <utility>

#include "io/system/file_names.hpp"
#include "media/picture_source.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

/// Not an `Error`, so that the painter does not take it for a panel's failure.
struct Unwanted : std::exception {};

}  // namespace

ImportModel::ImportModel(Messages& messages, std::filesystem::path file, DecodedImage image)
    : messages_(messages), file_(std::move(file)), image_(std::make_shared<DecodedImage>(std::move(image))) {
    choose({});
}

void ImportModel::choose(const Choices& choices) {
    choices_ = choices;
    artwork_.reset();
    problem_.clear();
    painting_.cancel();
    choosing_.start([source = image_, choices](const std::atomic<bool>& /*unwanted*/) {
        const Image& whole = source->image;
        const auto [corner, width, height] = choices.crop.value_or(Bounds{{}, whole.width(), whole.height()});
        return paint::auto_picture(whole.part(corner, width, height), choices.options, source->is_lossy);
    });
}

void ImportModel::show_frame(int frame) {
    ImageRequest request = sharp_image;
    request.frame = frame;
    PictureSource source = load_picture_source(file_, request);
    if (!std::holds_alternative<DecodedImage>(source)) return;
    image_ = std::make_shared<DecodedImage>(std::get<DecodedImage>(std::move(source)));
    frame_ = frame;
    choose(choices_);
}

void ImportModel::when_painted(std::function<void(const Artwork&)> use) {
    waiting_ = std::move(use);
    update();
}

void ImportModel::save_when_painted(std::function<void(const Artwork&)> save) {
    waiting_save_ = std::move(save);
    update();
}

void ImportModel::finish_saving() {
    if (std::exchange(waiting_, nullptr)) messages_.tell(tr("Cancelled, since the picture was still being painted"));
    for (; waiting_save_; update()) std::this_thread::sleep_for(BackgroundJob<Painting>::poll_interval);
}

void ImportModel::take_results() {
    if (std::optional<paint::AutoPicture> chosen = choosing_.take()) {
        chosen_ = std::move(chosen);
        painting_.start([picture = chosen_->picture](const std::atomic<bool>& unwanted) {
            const auto stop_if_unwanted = [&](double /*done*/) {
                if (unwanted) throw Unwanted();
            };
            return paint::paint_chosen(picture, {.on_progress = stop_if_unwanted});
        });
    }
    if (std::optional<Painting> painting = painting_.take()) {
        artwork_ = std::move(painting->artwork);
        artwork_->title = title_from(file_);
        artwork_->background = chosen_->background;
    }
}

void ImportModel::update() {
    try {
        take_results();
    } catch (const Error& error) {
        problem_ = error.what();
    }
    if (!artwork_ && problem_.empty()) return;
    for (const auto& use : {std::exchange(waiting_save_, nullptr), std::exchange(waiting_, nullptr)}) {
        if (!use) continue;
        messages_.attempt([&] {
            if (!artwork_) throw Error(problem_);
            use(*artwork_);
        });
    }
}

Document ImportModel::document() const {
    Document document{.picture = chosen_->picture, .artwork = *artwork_, .source = file_};
    document.artwork.panels.clear();
    if (chosen_->subject.width() > 0) document.underlay = chosen_->subject;
    return document;
}

}  // namespace tetris::ui
