#pragma once

#include <functional>

#include "cli/commands.hpp"
#include "io/result_file.hpp"
#include "ui/app.hpp"

namespace tetris::cli {

/// What the commands that play something share: the settings, the window, and where the result goes.
class Runner {
public:
    Runner(RunOptions options, std::string mode);

    /// Loads the settings. Throws `Error` if they are broken.
    [[nodiscard]] ui::Launch launch() const;
    /// Runs the window, with the screens that `open_screens` opens. If it closes before any run, `fallback` is the
    /// result.
    void show(ui::Launch launch, const std::function<void(ui::Shell&)>& open_screens,
              const std::optional<Result>& fallback = std::nullopt);

    /// Writes the result file, if one was asked for.
    void report(const Result& result);
    /// The end of a headless run: the fields and the counts, unless the result file has standard output to itself.
    /// A `picture` is printed in place of the fields.
    void print_and_report(const Result& result, std::string_view remark = "", std::string_view picture = "");

private:
    /// Empty if there is nowhere to write it.
    std::optional<std::string> result_text(const Result& result);

    RunOptions options_;
    std::string mode_;
    bool reported_ = false;
};

}  // namespace tetris::cli
