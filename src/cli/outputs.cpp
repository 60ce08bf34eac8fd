#include "cli/outputs.hpp"

#include "desktop/places.hpp"
#include "io/system/files.hpp"
#include "words/catalogue.hpp"

namespace tetris::cli {
namespace {

namespace fs = std::filesystem;

struct FilesUsed {
    std::vector<fs::path> inputs;
    std::vector<fs::path> outputs;
    std::optional<fs::path> output_folder;
};

/// By any name or link. A terminal or a pipe may be both read and written, since nothing in it is lost.
bool are_one_file(const fs::path& first, const fs::path& second) {
    std::error_code ignored;
    if (fs::exists(first, ignored))
        return fs::is_regular_file(first, ignored) && fs::equivalent(first, second, ignored);
    const auto place = [&](const fs::path& file) {
        return fs::weakly_canonical(fs::absolute(file, ignored) / "", ignored);
    };
    return !place(first).empty() && place(first) == place(second);
}

FilesUsed files_of(const RunOptions& run, std::vector<fs::path> inputs, bool reads_own_files) {
    if (!run.result_file || run.result_file == "-") return {};
    if (run.result_file->empty()) throw UsageError(tr("-f needs a file name, or - for standard output"));
    if (run.config) inputs.push_back(*run.config);
    if (const UserFolder own = reads_own_files ? find_user_folder() : UserFolder::missing(""); own.exists()) {
        inputs.insert(inputs.end(), {own.settings(), own.scores()});
    }
    return {std::move(inputs), {path_from(*run.result_file)}};
}

// One for each command, so that a new one cannot be forgotten.
FilesUsed files_of(const GameCommand& game) {
    std::vector<fs::path> bots;
    for (const std::optional<outside::BotProgram>& guest : game.guests) {
        if (guest) bots.push_back(guest->file);
    }
    return files_of(game.run, std::move(bots), true);
}
FilesUsed files_of(const NewBotCommand& new_bot) { return {{}, {}, new_bot.folder}; }
FilesUsed files_of(const ContestCommand& contest) {
    return {{}, {}, contest.output.empty() ? std::nullopt : std::optional(contest.output)};
}
FilesUsed files_of(const ArtCommand& art) { return files_of(art.run, {find_script(art.file)}, !art.run.headless); }
FilesUsed files_of(const ReplayCommand& replay) { return files_of(replay.run, {replay.file}, !replay.run.headless); }
FilesUsed files_of(const RenderCommand& render) { return {{find_script(render.file)}, {render.output}}; }
FilesUsed files_of(const RecipesCommand& recipes) { return {{}, {recipes.output}}; }
FilesUsed files_of(const PaintCommand& paint) {
    FilesUsed files{{}, {paint.script_file()}, paint.split_folder};
    if (!paint.text) files.inputs.push_back(paint.image);
    if (!paint.replay) return files;
    if (are_one_file(*paint.replay, paint.script_file())) throw UsageError(tr("-o and --replay name the same file"));
    files.outputs.push_back(*paint.replay);
    return files;
}
FilesUsed files_of(const EditCommand& /*saves_its_own_input*/) { return {}; }
FilesUsed files_of(const OpenCommand& open) { return files_of(open.run, {open.file}, true); }
FilesUsed files_of(const SolveCommand& /*solve*/) { return {}; }
FilesUsed files_of(const CheckCommand& /*check*/) { return {}; }
FilesUsed files_of(const LinkCommand& /*link*/) { return {}; }
FilesUsed files_of(const PrintCommand& /*print*/) { return {}; }

}  // namespace

void check_outputs(const std::vector<fs::path>& outputs, const std::vector<fs::path>& inputs) {
    for (const fs::path& output : outputs) {
        for (const fs::path& input : inputs) {
            if (are_one_file(output, input)) {
                throw UsageError(tr("writing {0} would destroy {1}, which this command needs; choose another name",
                                    text_of(output), text_of(input)));
            }
        }
        check_can_save(output);
    }
}

void check_outputs(const Command& command) {
    auto [inputs, outputs, folder] = std::visit([](const auto& chosen) { return files_of(chosen); }, command);
    if (folder) {
        check_can_fill(*folder);
        inputs.push_back(*folder);
    }
    check_outputs(outputs, inputs);
}

}  // namespace tetris::cli
