#include "app/gui/lesson_form.hpp"

#include <QScopedValueRollback>

#include "app/gui/task_panel.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

LessonForm::LessonForm(Lesson& lesson) : lesson_(lesson) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    const auto addField = [&](const char* name, const QString& label, QWidget* field, int stretch) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        column->addWidget(makeLabel(label, "section"));
        column->addWidget(field, stretch);
    };
    addField("lessonTitle", tr("Lesson"), lessonTitle_, 0);
    addField("pageTitle", tr("Page"), title_, 0);
    addField("pageText", tr("Text"), text_, 3);
    addField("pageNotes", tr("Speaker notes"), notes_, 1);
    addField("pageTask", tr("Task"), task_, 0);
    for (QPlainTextEdit* field : {text_, notes_}) {
        field->setTabChangesFocus(true);
        field->setMinimumHeight(48);
        field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        connect(field, &QPlainTextEdit::textChanged, this, &LessonForm::store);
    }
    connect(lessonTitle_, &QLineEdit::textEdited, this, &LessonForm::store);
    connect(title_, &QLineEdit::textEdited, this, &LessonForm::store);
    connect(task_, &QComboBox::activated, this, &LessonForm::store);
    column->addWidget(keepBoard_ = makeButton("keepBoard", tr("Keep the board as it is now"), this,
                                              [this] { emit captureRequested(); }));
    column->addWidget(keepAnswer_ = makeButton("keepAnswer", tr("Keep it as the answer"), this,
                                               [this] { emit answerCaptureRequested(); }));
    addPageButtons(column);
}

void LessonForm::addPageButtons(QBoxLayout* column) {
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(makeButton("addPage", tr("Add a text page"), this,
                              [this] {
                                  if (countOf(lesson_.pages) < mostLessonPages) {
                                      lesson_.pages.insert(lesson_.pages.begin() + index_ + 1,
                                                           {tr("New page").toStdString()});
                                      emit rearranged(index_ + 1);
                                  }
                              }),
                   1);
    row->addWidget(
        makeIconButton("up", tr("Move this page earlier"), this, [this] { movePage(-1); }));
    row->addWidget(
        makeIconButton("down", tr("Move this page later"), this, [this] { movePage(1); }));
    row->addWidget(
        makeIconButton("eraser", tr("Remove this page"), this, [this] { removePage(); }));
    column->addWidget(
        restore_ = makeButton("restorePage", tr("Bring the removed page back"), this, [this] {
            if (const auto removed = std::exchange(removed_, std::nullopt)) {
                const int place = std::min(removed->first, countOf(lesson_.pages));
                lesson_.pages.insert(lesson_.pages.begin() + place, removed->second);
                emit rearranged(place);
            }
        }));
    restore_->setProperty("role", "link");
}

void LessonForm::showPage(int index) {
    const QScopedValueRollback filling(filling_, true);
    const LessonPage& page = lesson_.pages[index_ = index];
    lessonTitle_->setText(QString::fromStdString(lesson_.title));
    title_->setText(QString::fromStdString(page.title));
    text_->setPlainText(QString::fromStdString(page.text));
    notes_->setPlainText(QString::fromStdString(page.notes));
    task_->clear();
    for (const Task task :
         {Task::None, Task::Predict, Task::WinningMove, Task::Win, Task::Repair, Task::Break}) {
        if (whyNotAskable(task, page.view).empty()) {
            task_->addItem(nameOf(task), static_cast<int>(task));
        }
    }
    task_->setCurrentIndex(std::max(0, task_->findData(static_cast<int>(page.task))));
    keepBoard_->setVisible(page.view.has_value());
    keepAnswer_->setVisible(page.task == Task::Repair || page.task == Task::Break);
    restore_->setVisible(removed_.has_value());
}

void LessonForm::store() {
    if (filling_) {
        return;
    }
    LessonPage& page = lesson_.pages[index_];
    lesson_.title = lessonTitle_->text().toStdString();
    page.title = title_->text().toStdString();
    page.text = text_->toPlainText().toStdString();
    page.notes = notes_->toPlainText().toStdString();
    page.task = static_cast<Task>(task_->currentData().toInt());
    keepAnswer_->setVisible(page.task == Task::Repair || page.task == Task::Break);
    emit changed();
}

void LessonForm::movePage(int steps) {
    if (const int other = index_ + steps; other >= 0 && other < countOf(lesson_.pages)) {
        std::swap(lesson_.pages[index_], lesson_.pages[other]);
        emit rearranged(other);
    }
}

void LessonForm::removePage() {
    removed_ = {index_, lesson_.pages[index_]};
    lesson_.pages.erase(lesson_.pages.begin() + index_);
    if (lesson_.pages.empty()) {
        lesson_.pages.push_back({tr("New page").toStdString()});
    }
    emit rearranged(std::min(index_, countOf(lesson_.pages) - 1));
}

}  // namespace gadgetry
