#include "app/gui/lessons/question_fields.hpp"

#include <cmath>

#include <QButtonGroup>
#include <QPlainTextEdit>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/prose/prose_view.hpp"

namespace gadgetry {

std::optional<double> typedNumber(const QString& text) {
    // A mark between thousands is refused, since 1.000 would be one for some and a thousand for
    // others.
    for (QLocale locale : {QLocale(), QLocale::c()}) {
        bool isNumber = false;
        locale.setNumberOptions(QLocale::RejectGroupSeparator);
        if (const double number = locale.toDouble(text, &isNumber);
            isNumber && std::isfinite(number)) {
            return number;
        }
    }
    return std::nullopt;
}

QuestionFields::QuestionFields(const LessonPage& page, const Prose& text, const Response* given)
    : column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(0, 0, 0, 0);
    const Response before = given != nullptr ? *given : Response();
    if (page.task == Task::Choice) {
        addChoices(page, text, before.choice);
    } else if (page.task == Task::Number) {
        auto* field = new QLineEdit(QString::fromStdString(before.text));
        field->setObjectName("numberAnswer");
        field->setAccessibleName(tr("Your answer"));
        column_->addWidget(field);
        connect(field, &QLineEdit::textChanged, this, [this](const QString& typed) {
            // What is no number is kept too, for the teacher to read.
            const Response response{.number = typedNumber(typed), .text = typed.toStdString()};
            emit changed(typed.isEmpty() ? std::nullopt : std::optional(response));
        });
        connect(field, &QLineEdit::returnPressed, this, &QuestionFields::finished);
    } else {
        auto* field = new QPlainTextEdit(QString::fromStdString(before.text));
        field->setObjectName("writtenAnswer");
        field->setAccessibleName(tr("Your answer"));
        field->setTabChangesFocus(true);
        field->setFixedHeight(130);
        column_->addWidget(field);
        connect(field, &QPlainTextEdit::textChanged, this, [this, field] {
            const std::string typed = field->toPlainText().toStdString();
            emit changed(typed.empty() ? std::nullopt : std::optional(Response{.text = typed}));
        });
    }
}

void QuestionFields::addChoices(const LessonPage& page, const Prose& text,
                                std::optional<int> chosen) {
    auto* group = new QButtonGroup(this);
    for (int index = 0; index < countOf(page.question.choices); ++index) {
        const std::string& choice = page.question.choices[index];
        const QString letter(QChar('A' + index));
        QPushButton* button =
            makeButton(qPrintable("choice" + letter), letter, this, [this, index, choice] {
                emit changed(Response{.choice = index, .text = choice});
                emit finished();
            });
        button->setCheckable(true);
        connect(button, &QPushButton::toggled, this,
                [button](bool isChosen) { setRole(button, isChosen ? "primary" : ""); });
        button->setChecked(chosen == index);
        group->addButton(button);
        auto* words = new ProseView(16);
        words->setProse(text.withMarkdown(QString::fromStdString(choice)));
        words->setBuddy(button);
        button->setAccessibleDescription(words->accessibleName());
        auto* row = new QHBoxLayout;
        row->addWidget(button);
        row->addWidget(words, 1);
        column_->addLayout(row);
    }
}

}  // namespace gadgetry
