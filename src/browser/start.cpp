// The program on a page: it is started once, and then stepped after each event and whenever it has asked to be.

#include <SDL.h>
#include <emscripten/bind.h>
#include <emscripten/em_js.h>

#include "browser/browser_host.hpp"
#include "browser/glue.hpp"
#include "browser/page.hpp"
#include "browser/workers.hpp"
#include "io/records.hpp"
#include "ui/app.hpp"
#include "ui/settings/read_in.hpp"
#include "ui/settings/settings_file.hpp"
#include "words/catalogue.hpp"

// SDL's sound calls these without asking for them.
EM_JS_DEPS(sound, "$dynCall,$autoResumeAudioContext")

namespace tetris::browser {
namespace {

/// The page shows this by itself, when there is no program to ask. web/tools/site.ts looks up its translations.
[[maybe_unused]] constexpr auto cannot_run =
    Phrase("The game could not start, or has stopped. Check the connection and reload, or try a newer browser.");

Page* page = nullptr;
/// Never destroyed: a page is closed without warning.
ui::App* app = nullptr;

/// Unlike the desktop's user, this one has no way to mend a broken file, so it is set aside.
ui::Settings stored_settings(const UserFolder& folder, std::vector<std::string>& problems) {
    try {
        const auto parse = [&](std::string_view text) { return ui::parse_settings(text, problems); };
        return read_records(folder.settings(), parse, [&](std::string_view fault, const std::string& kept) {
            problems.push_back(tr("{0}; it was set aside as {1}", fault, kept));
        });
    } catch (const Error& error) {
        problems.emplace_back(error.what());
        return {};
    }
}

void start(const std::string& site, const val& locales, bool is_touched) {
    // The page draws and listens by itself, but SDL's video is what knows the names of the keys.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    SDL_Init(SDL_INIT_VIDEO);
    const Folders folders = host().folders();
    ui::Preferences preferences{.file = folders.user.settings(), .own_site = site};
    for (const std::string& locale : emscripten::vecFromJSArray<std::string>(locales)) {
        const std::optional<Language> language = language_of_locale(locale);
        if (!language) continue;
        preferences.system_language = *language;
        break;
    }
    preferences.apply_language();
    std::vector<std::string> problems;
    preferences.settings = stored_settings(folders.user, problems);
    preferences.apply_language();

    auto window = std::make_unique<Page>();
    page = window.get();
    app = new ui::App({.folders = folders, .preferences = preferences, .page = page}, std::move(window));
    if (is_touched) app->shell().controls.set_source(ui::Press::Source::touch);
    ui::open_title(app->shell(), {});
    app->shell().messages.complain(problems);
}

/// Returns how many milliseconds may pass before the next, if nothing happens.
int step() {
    constexpr Milliseconds worker_look{20};
    app->step(std::chrono::steady_clock::now());
    const auto now = std::chrono::steady_clock::now();
    const Milliseconds sleep = app->time_to_next_step(now);
    return static_cast<int>((workers().update(now) ? std::min(sleep, worker_look) : sleep).count());
}

/// For the page's own Enter and Esc. Those of a phone's keyboard must not be taken for real keys.
void end_typing(bool is_accepted) {
    app->shell().top().on_navigate(is_accepted ? ui::Navigation::accept : ui::Navigation::back);
}

void on_paste(std::string text) {
    set_pasted_text(std::move(text));
    ui::Controls& controls = app->shell().controls;
    // It may have come from a button, and then the user still has no keys.
    const ui::Press::Source source = controls.source();
    for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
        app->handle({.key = {.type = state == SDL_PRESSED ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = state,
                             .keysym = {SDL_SCANCODE_UNKNOWN, SDLK_v, KMOD_LCTRL}}});
    }
    controls.set_source(source);
}

void complain(const std::string& trouble) {
    ui::Messages& messages = app->shell().messages;
    if (trouble == "storage-refused")
        messages.complain(
            {tr("This browser keeps nothing for us, so your files last only until the page closes. Settings can save "
                "them out.")});
    if (trouble == "storage-full")
        messages.complain(
            {tr("The browser's storage is full, so new files last only until the page closes. Settings can save them "
                "out.")});
    if (trouble == "copy-refused") messages.complain({tr("The browser would not let us copy")});
    if (trouble == "file-too-large")
        messages.complain({tr("The file is over the limit of {0} MiB", max_image_mebibytes)});
    if (trouble == "file-unreadable") messages.complain({tr("The file cannot be read")});
}

val labels() {
    val all = val::array();
    for (const auto& [rect, words] : app->labels()) {
        val label = val::object();
        label.set("words", words);
        label.set("x", rect.centre().x);
        label.set("y", rect.centre().y);
        all.call<void>("push", label);
    }
    return all;
}

EMSCRIPTEN_BINDINGS(program) {
    use_browser_host();
    emscripten::function("start", start);
    emscripten::function("step", step);
    emscripten::function("onResize", +[](int width, int height) { page->set_size({width, height}); });
    emscripten::function("onText", +[](const std::string& text) { app->shell().top().on_whole_text(text); });
    emscripten::function("endTyping", end_typing);
    emscripten::function("onPaste", on_paste);
    emscripten::function(
        "readIn", +[](const std::string& folder) {
            ui::read_in(app->shell(), folder);
            std::filesystem::remove_all(folder);
        });
    emscripten::function("complain", complain);
    emscripten::function("labels", labels);
}

}  // namespace
}  // namespace tetris::browser
