#pragma once

#include "core/jobs.hpp"
#include "io/drafts.hpp"
#include "tetris/paint/paint.hpp"
#include "ui/messages.hpp"
#include "ui/studio/opened_file.hpp"

namespace tetris::ui {

/// Why a drawing cannot be in a well.
std::string only_a_mural_text();
/// Such as "3,600 pieces in one well".
std::string cost_text(const Artwork& artwork);

/// A picture being made, from the file that was opened to its export. The preview and the editor both show it, so it
/// has one undo and one draft. It paints the drawing whenever that changes, and needs no window.
class Document {
public:
    /// The end of a painting.
    struct Outcome {
        std::optional<Painting> painting;
        std::string problem;  ///< Why there is none.
    };
    using Use = std::function<void(const Artwork&)>;

    Document(Messages& messages, UserFolder folder, JobRunner& runner, OpenedFile opened);

    void update(Milliseconds passed);
    [[nodiscard]] std::optional<Milliseconds> next_update() const;

    void set_title(std::string title);
    /// Makes a change as one step of undo.
    void change(const std::function<void(Drawing&)>& edit);
    /// 10 by 22 is a field, and any other size a well or a mural. Throws `Error` if it would be too large.
    void resize(Point size);
    /// Has what is not a field painted the other way. Throws `Error` if it is too large for a well.
    void switch_well_and_mural();
    /// Makes the picture anew from the image, in a job, as one step of undo. Edits are kept unless the image is
    /// read in another way. There must be a conversion.
    void choose(ImageChoices choices);
    /// A choice that has made no picture, or none yet, is the first thing that it takes back.
    void undo();

    /// Calls `use` as soon as the drawing is painted, and shows what it throws. The document is busy until then.
    void when_painted(Use use);
    /// Like `when_painted`, for something that is not worth waiting for once the user has gone on to something else.
    void if_painted_soon(Use use);
    void forget_passing_wish() { passing_wish_ = nullptr; }
    void save();
    /// Saves under a new title in the user's art folder, or else to a typed path, and leaves the old file as it is.
    /// Throws `Error` if that would replace a file.
    void save_as(const std::string& name);
    [[nodiscard]] bool is_busy() const { return !promises_.empty(); }

    /// Writes the draft now, if there is unsaved work. Returns its file.
    std::optional<std::filesystem::path> keep_draft();
    /// If unsaved work cannot be kept as a draft, says so and refuses, once for each state of it.
    bool may_be_left();

    Drawing& drawing() { return drawing_; }
    [[nodiscard]] const Drawing& drawing() const { return drawing_; }
    [[nodiscard]] const OpenedFile& file() const { return file_; }
    /// The latest that were asked for, which the conversion may not have caught up with.
    [[nodiscard]] const ImageChoices& choices() const { return wanted_; }
    [[nodiscard]] bool is_converting() const { return converting_.is_busy(); }
    /// Whether the drawing is just what the image and the choices give.
    [[nodiscard]] bool is_as_converted() const;
    /// There must be one.
    [[nodiscard]] const Conversion& conversion() const { return *file_.conversion; }
    /// Whether its conversion gave no picture, and none has been drawn since.
    [[nodiscard]] bool has_failed_to_convert() const { return has_problem() && is_as_converted(); }
    /// Only what the user gave, since a clip shows it as its caption.
    [[nodiscard]] const std::string& title() const { return title_; }
    /// The title, or else a name such as its file's. Empty for a new drawing.
    [[nodiscard]] std::string heading() const { return title_.empty() ? name() : title_; }
    [[nodiscard]] bool is_saved() const { return draft() == saved_; }
    /// Empty while painting.
    [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }
    /// A guess from 0 to 1 at how much of the painting is done.
    [[nodiscard]] double progress() const { return painting_.progress(); }
    /// Past six colours, each piece is given its own.
    [[nodiscard]] PaintOptions paint_options() const;

private:
    [[nodiscard]] std::string name() const { return file_.name.empty() ? wanted_.words.text : file_.name; }
    [[nodiscard]] Draft draft() const;
    [[nodiscard]] bool shows(const Draft& other) const;
    [[nodiscard]] bool has_unsaved_work() const;
    [[nodiscard]] bool has_problem() const { return file_.conversion && !file_.conversion->problem.empty(); }
    void restore_draft();
    /// For choices that change no cell, which are no reason to make the picture anew.
    void choose_for_edited(const ImageChoices& choices);
    void start_converting(const ImageChoices& choices);
    void follow_conversion();
    void note_changes();
    void start_painting();
    /// Throws `Error` if the painting has failed.
    [[nodiscard]] Artwork painted() const;
    void save_now(const Artwork& artwork, const std::filesystem::path& new_target);

    Messages& messages_;
    UserFolder folder_;
    OpenedFile file_;
    Drawing drawing_;
    std::string title_;
    ImageChoices wanted_;
    Draft saved_;

    /// Each picture that was made from the image, by its `Drawing::origin`. An undo goes back to an earlier one.
    std::vector<ImageChoices> choices_by_origin_{wanted_};
    int converted_origin_ = 0;  ///< The one that the file's conversion is of.
    int saved_origin_ = 0;
    Draft as_converted_;
    bool wants_new_picture_ = false;  ///< If not, the job only brings the conversion back in step with an undo.
    Job<Conversion> converting_;

    Draft requested_;  ///< What the outcome is for.
    std::optional<Milliseconds> painting_due_;
    std::optional<Outcome> outcome_;
    Artwork last_painted_;
    Job<Painting> painting_;
    std::vector<Use> promises_;
    Use passing_wish_;

    DraftKeeper drafts_;
    std::optional<Milliseconds> draft_due_;
    std::optional<Draft> warned_of_losing_;
};

}  // namespace tetris::ui
