#pragma once

#include <QLineEdit>
#include <QVBoxLayout>

#include "core/teaching/marking.hpp"
#include "widgets/prose/prose.hpp"

namespace gadgetry {

/// Where a student picks a choice, or types a number or a text.
class QuestionFields final : public QWidget {
    Q_OBJECT

public:
    /// `text` is the page's, whose pictures the choices may use. `given` may be null.
    QuestionFields(const LessonPage& page, const Prose& text, const Response* given);

signals:
    /// With nothing once the field is empty.
    void changed(const std::optional<gadgetry::Response>& response);
    /// A choice was picked, or Return pressed.
    void finished();

private:
    void addChoices(const LessonPage& page, const Prose& text, std::optional<int> chosen);

    QVBoxLayout* column_;
};

/// With a point or with the decimal sign of the user's language. Nothing if it is no finite number.
std::optional<double> typedNumber(const QString& text);

}  // namespace gadgetry
