#include "ui/studio/playback_screen.hpp"

#include <algorithm>
#include <utility>

#include "art/findings.hpp"
#include "draw/easing.hpp"
#include "io/art_format.hpp"
#include "io/gallery.hpp"
#include "io/system/file_names.hpp"
#include "tetris/io/art_file.hpp"
#include "ui/links.hpp"
#include "ui/studio/opened_file.hpp"
#include "ui/widgets/hint_bar.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

constexpr Milliseconds look_interval{250};
constexpr Milliseconds loop_rest{2500};
constexpr Milliseconds closing_time{700};
/// In a quick step full rows would be gone too soon to see, so time then passes this many times more slowly.
constexpr int lingering = 4;
constexpr Milliseconds longest_step_that_lingers{200};
constexpr std::array speeds{2000, 1000, 500, 200, 100, 50, 20, 10, 5, 2, 1};

Playback playback_for(PlaybackRequest& request) {
    const PlaybackOptions options = request.options.value_or(PlaybackOptions{.step = suitable_step(request.artwork)});
    return {std::move(request.artwork), options};
}

}  // namespace

PlaybackScreen::PlaybackScreen(Shell& shell, PlaybackRequest request)
    : shell_(shell),
      file_(request.file),
      stem_(file_.empty() ? request.stem : file_.stem()),
      watch_(file_),
      loop_(request.loop),
      offers_copy_(request.offers_copy),
      on_result_(std::move(request.on_result)),
      playback_(playback_for(request)),
      lingers_(!on_result_) {
    playback_.prepare_seeking();
}

void PlaybackScreen::update(Milliseconds passed) {
    const double closing = shell_.settings().reduced_motion ? 1 : std::chrono::duration<double>(passed) / closing_time;
    closed_ = is_complete() ? std::min(1.0, closed_ + closing) : 0;
    since_look_ += passed;
    silence_owed_ -= std::min(silence_owed_, passed);
    if (since_look_ >= look_interval) {
        since_look_ = {};
        if (watch_.has_changed()) reload();
    }
    if (!paused_) play(passed);
}

ArtDetail PlaybackScreen::detail() const {
    if (is_resting() || (paused_ && playback_.progress() == 0)) return ArtDetail::stack;
    // At full speed the flashes would be all that could be seen.
    const bool flashes = !shell_.settings().reduced_motion && playback_.options().step >= Milliseconds(50);
    return flashes ? ArtDetail::flashes : ArtDetail::pieces;
}

void PlaybackScreen::play(Milliseconds passed) {
    if (!is_resting()) {
        rested_ = {};
        if (lingers_ && detail() == ArtDetail::flashes && playback_.options().step <= longest_step_that_lingers &&
            playback_.artwork().is_one_field() && is_clearing(playback_, playback_.players()[0])) {
            lingered_ += passed;
            passed = lingered_ / lingering;
            lingered_ %= lingering;
        }
        std::string warning;
        const bool was_complete = is_complete();
        playback_.advance(passed, [&](std::size_t panel, const Motion& motion) {
            for (const Finding& finding : findings_of(playback_, panel, motion, false)) warning = describe(finding);
            if (!was_complete) sound(motion);
        });
        if (!was_complete && is_complete()) shell_.speaker.play(Sound::finish);
        if (!warning.empty()) shell_.messages.complain({warning});
    } else if (loop_) {
        rested_ += passed;
        if (rested_ >= loop_rest) playback_.seek(0);
    }
    if (playback_.finished() && !loop_) report();
}

void PlaybackScreen::sound(const Motion& motion) {
    if (!motion.locks || silence_owed_ > Milliseconds::zero()) return;
    // At any speed it is a patter, and not a buzz.
    silence_owed_ = Milliseconds(80);
    shell_.speaker.play(motion.clear.lines > 0 ? Sound::clear : Sound::lock);
}

std::optional<Milliseconds> PlaybackScreen::next_update() {
    const bool closing = !playback_.artwork().is_one_field() && is_complete() && closed_ < 1;
    if (closing) return Milliseconds::zero();
    // A piece is seen in about twenty places during a step.
    const Milliseconds look = look_interval - since_look_;
    return paused_ || is_resting() ? look : std::min(look, playback_.options().step / 40);
}

void PlaybackScreen::report() {
    if (const OnResult on_result = std::exchange(on_result_, nullptr)) on_result(result_of(playback_));
}

void PlaybackScreen::reload() {
    try {
        Playback fresh(load_art(file_).artwork, playback_.options());
        fresh.prepare_seeking();
        // Somebody adding entries by hand wants to see where the last one went.
        fresh.seek(is_complete() ? fresh.picture_length() : playback_.position());
        paused_ = paused_ || (is_complete() && !loop_);
        playback_ = std::move(fresh);
        mural_.reset();
        well_.reset();
        broken_save_.clear();
    } catch (const Error& error) {
        broken_save_ = error.what();
    }
}

void PlaybackScreen::toggle_pause() {
    paused_ = !paused_ && !playback_.finished();
    if (playback_.finished()) playback_.seek(0);
}

void PlaybackScreen::pause_at(int position) {
    paused_ = true;
    playback_.seek(position);
}

void PlaybackScreen::change_speed(int step) {
    const auto now = playback_.options().step.count();
    for (std::size_t i = 0; i < speeds.size(); ++i) {
        const int speed = step > 0 ? speeds[i] : speeds[speeds.size() - 1 - i];
        if ((now - speed) * step <= 0) continue;
        playback_.set_step(Milliseconds(speed));
        return;
    }
}

Artwork PlaybackScreen::titled_artwork() const {
    Artwork artwork = playback_.artwork();
    if (!file_.empty()) artwork.title = given_title_of(artwork, file_);
    return artwork;
}

Artwork PlaybackScreen::exported_artwork() const {
    // A file's name makes no caption.
    return playback_.artwork().title.empty() ? playback_.artwork() : titled_artwork();
}

Transport PlaybackScreen::transport() {
    return {!paused_ && !playback_.finished(), [this] { toggle_pause(); }, [this](int way) { change_speed(way); },
            [this](int way) { pause_at(playback_.position() + way); }};
}

void PlaybackScreen::on_navigate(Navigation navigation) {
    navigation == Navigation::back ? shell_.close() : transport().navigate(navigation);
}

std::string PlaybackScreen::status() const {
    // As the gallery counts: over all panels, and without padding.
    int placed = 0;
    for (const ArtPlayer& player : playback_.players())
        placed += std::min(player.tally().pieces, player.script().picture_length());
    const bool under_way = !playback_.finished() && !paused_ && !is_complete();
    const std::string count = tr("Piece {0} of {1}", with_commas(placed + (under_way ? 1 : 0)),
                                 with_commas(playback_.artwork().picture_length()));
    if (is_complete()) return tr("Picture complete  ·  {0}", count);
    return paused_ ? tr("Paused  ·  {0}", count) : count;
}

std::pair<std::string, std::string> PlaybackScreen::current_entry(const ArtPlayer& player) const {
    // While paused, the entry of interest is the one that has just been placed.
    const int index =
        player.tally().pieces - (paused_ || !playback_.is_running(player) || playback_.finished() ? 1 : 0);
    if (index < 0) return {tr("ENTRY"), tr("none yet")};
    Entry entry = player.script().entries[index];
    entry.color.reset();
    return {tr("ENTRY {0}", index + 1), text_of(entry)};
}

void PlaybackScreen::draw_figures(Frame& frame, Rect& column) const {
    const ArtPlayer& player = playback_.players()[0];
    const auto [caption, entry] = current_entry(player);
    frame.figure(column, caption, entry, 22);
    frame.figure(column, tr("STEP"), tr("{0} ms", playback_.options().step.count()), 22);
    frame.figure(column, tr("LINES"), with_commas(player.tally().lines), 22);
    frame.figure(column, tr("SCORE"), with_commas(player.tally().score), 22);
    if (!playback_.artwork().author.empty()) frame.figure(column, tr("BY"), playback_.artwork().author, 18);
}

void PlaybackScreen::draw_whole_picture(Frame& frame, Rect area) {
    const Artwork& artwork = playback_.artwork();
    const auto [caption, entry] = current_entry(playback_.players()[0]);
    const Milliseconds step = playback_.options().step;
    const int margin = frame.px(frame.is_upright() ? 10 : 28);
    const Rect figures = area.cut_top(frame.px(20)).inset(margin, 0);
    area = area.inset(margin, frame.px(12));
    if (artwork.is_mural()) {
        frame.text(figures,
                   tr_n("{0} FIELD  ·  STEP {1} ms  ·  FIRST FIELD, {2}: {3}",
                        "{0} FIELDS  ·  STEP {1} ms  ·  FIRST FIELD, {2}: {3}", std::ssize(artwork.panels),
                        step.count(), caption, entry),
                   {13, frame.theme().muted});
        if (!mural_) mural_.emplace(artwork);
        mural_->draw(frame, mural_->places_in(area), playback_, closed_, detail());
        return;
    }
    frame.text(figures, tr("ONE WELL  ·  STEP {0} ms  ·  {1}: {2}", step.count(), caption, entry),
               {13, frame.theme().muted});
    if (!well_) well_.emplace(artwork);
    WellMoment moment{playback_.position() + playback_.progress(), {}, eased(closed_), detail() == ArtDetail::flashes};
    if (detail() != ArtDetail::stack) {
        moment.age_of = [&](int index) {
            return (moment.position - index - 1) * std::chrono::duration<double>(step).count();
        };
    }
    const Camera camera = Camera::fitting(well_->whole(), area)
                              .towards(Camera::fitting(well_->picture(), area.inset(frame.px(12))), moment.closed);
    well_->draw(frame.canvas(), area, camera, artwork.background, moment);
}

void PlaybackScreen::draw(Frame& frame, Rect area) {
    const Artwork& artwork = playback_.artwork();
    draw_transport_header(frame, area,
                          stem_.empty() && artwork.title.empty() ? (offers_copy_ ? tr("Untitled") : tr("Your drawing"))
                                                                 : title_of(artwork, file_.empty() ? stem_ : file_),
                          status(), is_complete());
    draw_seek_bar(frame, area,
                  {playback_.position(), playback_.length(), playback_.picture_length(),
                   [this](int position) { pause_at(position); }});

    if (!artwork.is_one_field()) {
        draw_whole_picture(frame, area);
    } else {
        auto [left, field, right] = make_art_stage(frame, area, shell_.settings().look(), artwork);
        draw_art_field(frame.canvas(), field, playback_, playback_.players()[0], detail());
        draw_figures(frame, left);
        draw_coming_entries(frame, right, shell_.settings().look(), artwork,
                            playback_.position() + (detail() == ArtDetail::stack ? 0 : 1));
    }
    if (!broken_save_.empty()) draw_banner(frame, area, broken_save_, frame.theme().alarm);
}

std::vector<Hint> PlaybackScreen::hints() {
    std::vector<Hint> hints = transport().hints();
    hints.push_back(shortcut(SDLK_v, tr("Video"), [this] { open_export(shell_, exported_artwork(), stem_); }));
    offer_link(shell_, hints, [this] { copy_link(shell_, exported_artwork(), stem_); });
    hints.insert(hints.end(),
                 {shortcut(SDLK_HOME, tr_as("of a recording", "Start"), [this] { playback_.seek(0); }),
                  shortcut(SDLK_END, tr("Picture"), [this] { pause_at(playback_.picture_length()); }),
                  shortcut(SDLK_i, tr("PNG"), [this] { shell_.exporter.start_png(exported_artwork(), stem_); }),
                  shortcut(SDLK_g, tr("GIF"), [this] { shell_.exporter.start_gif({exported_artwork(), stem_}); })});
    if (playback_.artwork().is_one_field()) {
        hints.push_back(shortcut(SDLK_t, tr("Trace"), [this] { open_trace(shell_, titled_artwork()); }));
    }
    if (offers_copy_) {
        hints.push_back(shortcut(SDLK_e, tr("Edit"),
                                 [this] { open_editor(shell_, copy_of(playback_.artwork(), shell_.folders.user)); }));
    }
    hints.push_back(shell_.back_hint());
    return hints;
}

void open_playback(Shell& shell, PlaybackRequest request) {
    std::optional<Hint> way_on = request.way_on;
    shell.open(std::make_unique<PlaybackScreen>(shell, std::move(request)), std::move(way_on));
}

}  // namespace tetris::ui
