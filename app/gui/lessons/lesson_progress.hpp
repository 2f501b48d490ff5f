#pragma once

#include <QString>

#include "core/teaching/answer_file.hpp"

namespace gadgetry {

/// What a student has answered and earned in one lesson. The settings keep it between runs.
class LessonProgress {
public:
    enum class Standing : std::uint8_t {
        Open,
        Earned,
        /// By a wrong guess, or by Show me.
        Spoiled
    };

    LessonProgress(const Catalog& catalog, const Lesson& lesson);

    Standing standingOf(const LessonPage& page) const;
    /// Whichever comes first stays.
    void settle(const LessonPage& page, Standing standing);

    /// Null if there is none to the task as it is now.
    const Response* responseTo(const LessonPage& page) const;
    /// With nothing, the answer is withdrawn.
    void note(const LessonPage& page, std::optional<Response> response);

    const AnswerFile& answers() const { return answers_; }

    int lastPage() const;
    void setLastPage(int index);
    void forget();

private:
    QString keyOfStanding(const LessonPage& page) const;

    QString group_;
    AnswerFile answers_;
};

}  // namespace gadgetry
