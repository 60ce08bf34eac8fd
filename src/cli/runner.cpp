#include "cli/runner.hpp"

#include <utility>

#include <SDL_events.h>

#include "cli/console.hpp"
#include "cli/language.hpp"
#include "cli/picture_text.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "media/host.hpp"
#include "ui/settings/settings_file.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::cli {
namespace {

std::optional<std::filesystem::path> own_settings_file(const UserFolder& folder) {
    try {
        return folder.settings();
    } catch (const Error& error) {
        warn_of(error.what());
        return std::nullopt;
    }
}

bool write_result(const std::string& file, const std::string& text) {
    file == "-" ? print(text) : save_file(path_from(file), text);
    return true;
}

}  // namespace

Runner::Runner(RunOptions options, std::string mode) : options_(std::move(options)), mode_(std::move(mode)) {}

ui::Launch Runner::launch() const {
    const Folders folders = host().folders();
    ui::Preferences preferences{.file = options_.config ? options_.config : own_settings_file(folders.user),
                                .user_name = options_.user_name,
                                .language = options_.language,
                                .system_language = system_language()};
    std::vector<std::string> warnings;
    if (options_.config && !std::filesystem::exists(*options_.config)) {
        check_can_save(*options_.config);
        warnings.push_back(
            tr("{0} does not exist; the defaults are used, and changes are saved there", text_of(*options_.config)));
    }
    if (preferences.file) preferences.settings = ui::load_settings(*preferences.file, warnings);
    preferences.apply_language();
    warn_of(warnings);
    return {.folders = folders, .preferences = std::move(preferences), .log = note};
}

void Runner::show(ui::Launch launch, const std::function<void(ui::Shell&)>& open_screens,
                  const std::optional<Result>& fallback) {
    ui::App app(std::move(launch));
    ui::Shell& shell = app.shell();
    // The window shows a failure to write the result and goes on, so it is remembered for the exit status.
    bool is_written = true;
    bool must_quit = false;
    shell.on_result = [&](const Result& result) {
        must_quit = options_.quit;
        if (std::optional<std::string> text = result_text(result)) {
            is_written = false;
            shell.add_chore<bool>([&](bool /*done*/) { is_written = true; }, write_result, *options_.result_file,
                                  *text);
        }
    };
    open_screens(shell);
    while (app.is_open()) {
        SDL_WaitEventTimeout(nullptr,
                             static_cast<int>(app.time_to_next_step(std::chrono::steady_clock::now()).count()));
        app.step(std::chrono::steady_clock::now());
        if (std::exchange(must_quit, false)) shell.quit();
    }
    app.close();
    if (!is_written) throw Error(tr("the result was not written"));
    if (!reported_ && fallback) report(*fallback);
}

std::optional<std::string> Runner::result_text(const Result& result) {
    // A file is replaced after each game, but a stream can hold only one document.
    const bool is_repeat = std::exchange(reported_, true);
    if (!options_.result_file || (is_repeat && options_.result_file == "-")) return std::nullopt;
    return format_result(result, mode_, options_.user_name.value_or(""));
}

void Runner::report(const Result& result) {
    if (const std::optional<std::string> text = result_text(result)) write_result(*options_.result_file, *text);
}

void Runner::print_and_report(const Result& result, std::string_view remark, std::string_view picture) {
    report(result);
    if (options_.result_file == "-") return;
    if (picture.empty()) {
        for (const ResultField& panel : result.fields) print(field_text(panel.blocks) + "\n");
    }
    print(picture);
    const Tally& tally = result.tally;
    print(tr("{0}, {1}, {2}, score {3}", pieces_text(tally.pieces), lines_text(tally.lines),
             top_outs_text(tally.top_outs), tally.score) +
          "\n" + std::string(remark));
}

}  // namespace tetris::cli
