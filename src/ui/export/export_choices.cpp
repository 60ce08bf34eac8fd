#include "ui/export/export_choices.hpp"

#include <array>
#include <optional>
#include <stdexcept>

#include "io/color_text.hpp"
#include "io/json/json.hpp"
#include "io/records.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

constexpr int export_format_version = 1;

/// In the order of `ClipFormat`.
constexpr std::array<std::string_view, 3> clip_format_names{"video", "gif", "cover"};

/// Empty if the file must be left alone, as one from a later release must.
std::optional<ExportChoices> read_export_choices(const UserFolder& folder, Messages& messages) {
    if (!folder.exists()) return std::nullopt;
    const auto on_damage = [&](std::string_view fault, const std::string& kept) {
        messages.complain(
            {tr("The export choices could not be read ({0}), so they were set aside as {1}", fault, kept)});
    };
    try {
        return read_records(folder.export_choices(), parse_export_choices, on_damage);
    } catch (const std::runtime_error& error) {
        messages.complain({error.what()});
        return std::nullopt;
    }
}

}  // namespace

ClipOptions ExportChoices::clip_options() const {
    ClipOptions options = clip;
    if (!shows_caption) options.caption = "";
    return options;
}

ExportChoices parse_export_choices(std::string_view text) {
    Warnings ignored;
    const Json file = parse_json_object(text, ignored);
    check_format_version(file, export_format_version);
    const auto switch_of = [&](std::string_view key) {
        return !file.contains(key) || as_switch(member(file, key), key);
    };
    ExportChoices choices{.clip = {.counters = switch_of("counters"), .music = switch_of("music")},
                          .shows_caption = switch_of("caption")};
    if (file.contains("format"))
        choices.format = static_cast<ClipFormat>(index_among(member(file, "format"), "format", clip_format_names));
    if (file.contains("shape")) choices.clip.shape = as_choice(member(file, "shape"), "shape", clip_shapes).value;
    if (file.contains("seconds")) choices.clip.seconds = as_number(member(file, "seconds"), "seconds", clip_seconds);
    if (file.contains("backdrop")) choices.clip.backdrop = as_color(member(file, "backdrop"), "backdrop", ignored);
    if (file.contains("folder")) choices.folder = path_from(as_text(member(file, "folder"), "folder"));
    return choices;
}

std::string format_export_choices(const ExportChoices& choices) {
    const ClipOptions& clip = choices.clip;
    OrderedJson file{{"format_version", export_format_version},
                     {"format", clip_format_names[static_cast<std::size_t>(choices.format)]},
                     {"caption", choices.shows_caption},
                     {"counters", clip.counters},
                     {"music", clip.music}};
    if (clip.shape) file["shape"] = info_of(*clip.shape).name;
    if (clip.seconds) file["seconds"] = *clip.seconds;
    if (clip.backdrop) file["backdrop"] = text_of(*clip.backdrop);
    if (!choices.folder.empty()) file["folder"] = text_of(choices.folder);
    return json_text(file, 2) + "\n";
}

ExportChoices recall_export_choices(const UserFolder& folder, Messages& messages) {
    return read_export_choices(folder, messages).value_or(ExportChoices());
}

void remember_export_choices(const ExportChoices& choices, const UserFolder& folder, Messages& messages) {
    const std::optional<ExportChoices> kept = read_export_choices(folder, messages);
    const std::string text = format_export_choices(choices);
    if (!kept || text == format_export_choices(*kept)) return;
    messages.attempt([&] { save_file(folder.export_choices(), text); });
}

}  // namespace tetris::ui
