#include "app/gui/lessons/task_form.hpp"

#include <QScopedValueRollback>

#include "app/gui/lessons/question_fields.hpp"
#include "widgets/common/text.hpp"
#include "widgets/lecture/exhibits.hpp"

namespace gadgetry {

TaskForm::TaskForm() : rows_(new QFormLayout(this)) {
    rows_->setContentsMargins(0, 0, 0, 0);
    rows_->setVerticalSpacing(3);
    rows_->setRowWrapPolicy(QFormLayout::WrapAllRows);
    addRow("pageTask", tr("Task or question"), task_);
    addRow("pageChoices", tr("Choices, one on each line"), choices_);
    addRow("rightChoice", tr("The right choice"), right_);
    addRow("rightNumber", tr("The right number"), number_);
    addRow("tolerance", tr("Allowed error"), tolerance_);
    addRow("within", tr("Moves to win in"), within_);
    addRow("pageSolution", tr("Shown after the answer"), solution_);
    addRow("variety", tr("In an assignment, each student gets"), variety_);
    tolerance_->setPlaceholderText("0");
    within_->setRange(0, mostMovesToWinIn);
    within_->setSpecialValueText(tr("Any number"));
    within_->setToolTip(asToolTip(tr(
        "With a limit, a wrong move is refuted at once, even in a game that can go on for ever.")));
    tellsStrategy_->setObjectName("tellsStrategy");
    tellsStrategy_->setToolTip(asToolTip(
        tr("The stage, the slides and the web page then tell who wins this board, and how.")));
    rows_->addRow(tellsStrategy_);
    connect(tellsStrategy_, &QCheckBox::toggled, this, &TaskForm::report);
    for (QPlainTextEdit* field : {choices_, solution_}) {
        field->setTabChangesFocus(true);
        field->setFixedHeight(field == choices_ ? 76 : 48);
        connect(field, &QPlainTextEdit::textChanged, this, &TaskForm::report);
    }
    for (QComboBox* box : {task_, right_, variety_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this, &TaskForm::report);
    }
    connect(number_, &QLineEdit::textEdited, this, &TaskForm::report);
    connect(tolerance_, &QLineEdit::textEdited, this, &TaskForm::report);
    connect(within_, &QSpinBox::valueChanged, this, &TaskForm::report);
}

void TaskForm::addRow(const char* name, const QString& label, QWidget* field) {
    field->setObjectName(name);
    field->setAccessibleName(label);
    QLabel* heading = makeLabel(label, "section");
    heading->setWordWrap(false);
    rows_->addRow(heading, field);
}

QStringList TaskForm::choices() const {
    QStringList lines;
    for (const QString& line : choices_->toPlainText().split('\n')) {
        if (!line.trimmed().isEmpty()) {
            lines << line.trimmed();
        }
    }
    return lines.mid(0, mostChoices);
}

void TaskForm::report() {
    if (!isFilling_) {
        showRows();
        emit edited();
    }
}

void TaskForm::showRows() {
    // The right choice is followed by its words, and while they are being typed by its place.
    const int moved = static_cast<int>(choices().indexOf(right_->currentText()));
    const int right = moved >= 0 && right_->currentIndex() >= 0 ? moved : right_->currentIndex();
    right_->clear();
    right_->addItems(choices());
    right_->setCurrentIndex(right < right_->count() ? right : -1);
    const QString usual =
        isDrawing_ ? tr("This board, turned or mirrored") : tr("Another formula or source");
    variety_->setItemText(0, task() == Task::Choice ? tr("The choices in another order") : usual);
    rows_->setRowVisible(choices_, task() == Task::Choice);
    rows_->setRowVisible(right_, task() == Task::Choice);
    rows_->setRowVisible(number_, task() == Task::Number);
    rows_->setRowVisible(tolerance_, task() == Task::Number);
    rows_->setRowVisible(within_, task() == Task::WinningMove);
    rows_->setRowVisible(solution_, task() != Task::None);
    rows_->setRowVisible(variety_,
                         task() == Task::Choice || task() == Task::Predict || isPlayed(task()));
    rows_->setRowVisible(tellsStrategy_, hasBoard_ && (task() == Task::None || isQuestion(task())));
}

void TaskForm::showPage(const LessonPage& page) {
    const QScopedValueRollback filling(isFilling_, true);
    hasBoard_ = page.view && !page.view->document.design;
    task_->clear();
    for (int value = 0; value <= static_cast<int>(Task::Written); ++value) {
        if (const auto task = static_cast<Task>(value); whyNotAskable(task, page.view).empty()) {
            task_->addItem(translated(promptOf({.title = {}, .task = task})), value);
        }
    }
    task_->setCurrentIndex(std::max(0, task_->findData(static_cast<int>(page.task))));
    QStringList lines;
    for (const std::string& choice : page.question.choices) {
        lines << QString::fromStdString(choice).replace('\n', ' ');
    }
    choices_->setPlainText(lines.join('\n'));
    right_->clear();
    right_->addItems(lines);
    right_->setCurrentIndex(page.question.rightChoice.value_or(-1));
    number_->setText(page.question.number ? textOfNumber(*page.question.number) : QString());
    tolerance_->setText(page.question.tolerance > 0 ? textOfNumber(page.question.tolerance)
                                                    : QString());
    within_->setValue(page.within.value_or(0));
    solution_->setPlainText(QString::fromStdString(page.solution));
    isDrawing_ = page.view && !page.view->derivation() && !page.view->document.board.formula();
    variety_->clear();
    variety_->addItems({QString(), tr("Just this page")});
    if (isDrawing_ || page.variety == Variety::Fresh) {
        variety_->addItem(tr("A small random position"));
    }
    variety_->setCurrentIndex(static_cast<int>(page.variety));
    tellsStrategy_->setChecked(page.tellsStrategy);
    showRows();
}

void TaskForm::storeIn(LessonPage& page) const {
    page.task = task();
    page.question = {.number = typedNumber(number_->text()),
                     .tolerance = std::abs(typedNumber(tolerance_->text()).value_or(0))};
    for (const QString& choice : choices()) {
        page.question.choices.push_back(choice.toStdString());
    }
    if (right_->currentIndex() >= 0) {
        page.question.rightChoice = right_->currentIndex();
    }
    page.within = task() == Task::WinningMove && within_->value() > 0
                      ? std::optional(within_->value())
                      : std::nullopt;
    page.solution = solution_->toPlainText().toStdString();
    page.variety = static_cast<Variety>(variety_->currentIndex());
    page.tellsStrategy = tellsStrategy_->isChecked();
}

}  // namespace gadgetry
