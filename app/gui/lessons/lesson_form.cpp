#include "app/gui/lessons/lesson_form.hpp"

#include <QBuffer>
#include <QFileDialog>
#include <QImageReader>
#include <QScopedValueRollback>

#include "app/gui/file_dialogs.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/prose/prose.hpp"

namespace gadgetry {
namespace {

class ToggleCommand final : public QUndoCommand {
public:
    ToggleCommand(const QString& name, std::function<void()> toggle)
        : QUndoCommand(name), toggle_(std::move(toggle)) {}

    void redo() override { toggle_(); }

    void undo() override { toggle_(); }

private:
    std::function<void()> toggle_;
};

bool isBlank(const LessonPage& page) {
    return page.title.empty() && page.text.empty() && page.notes.empty() && !page.view &&
           page.plot == nullptr && page.task == Task::None;
}

}  // namespace

LessonForm::LessonForm(Lesson& lesson) : lesson_(lesson) {
    auto* fields = new QWidget;
    auto* column = new QVBoxLayout(fields);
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
    QPushButton* picture = makeButton("addPicture", tr("Add a picture…"), this, [this] {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Add a Picture"), {}, tr("Pictures (*.png *.jpg *.jpeg *.svg)"));
        if (!path.isEmpty()) {
            addPicture(path);
        }
    });
    picture->setProperty("role", "link");
    column->addWidget(picture, 0, Qt::AlignRight);
    addField("pageNotes", tr("Speaker notes"), notes_, 1);
    lessonTitle_->setPlaceholderText(tr("The lesson's title"));
    title_->setPlaceholderText(tr("The page's title"));
    text_->setPlaceholderText(
        tr("Markdown, such as **bold** or a list, and mathematics such as $2^n$"));
    for (QPlainTextEdit* field : {text_, notes_}) {
        field->setTabChangesFocus(true);
        field->setMinimumHeight(field == text_ ? 90 : 34);
        field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        connect(field, &QPlainTextEdit::textChanged, this, &LessonForm::store);
    }
    connect(lessonTitle_, &QLineEdit::textEdited, this, &LessonForm::store);
    connect(title_, &QLineEdit::textEdited, this, &LessonForm::store);
    connect(task_, &TaskForm::edited, this, &LessonForm::store);
    column->addWidget(task_);
    column->addWidget(keepBoard_ = makeButton("keepBoard", tr("Keep the board as it is now"), this,
                                              [this] { emit captureRequested(); }));
    column->addWidget(keepAnswer_ = makeButton("keepAnswer", tr("Keep it as the answer"), this,
                                               [this] { emit answerCaptureRequested(); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(scrolling(fields), 1);
    addPageButtons(layout);
}

/// The stack reports as it empties.
LessonForm::~LessonForm() {
    undo_.disconnect();
}

void LessonForm::addPageButtons(QBoxLayout* column) {
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(makeButton("addPage", tr("Add a text page"), this,
                              [this] {
                                  if (countOf(lesson_.pages) < mostLessonPages) {
                                      togglePage(tr("Add a page"), index_ + 1, LessonPage());
                                  }
                              }),
                   1);
    row->addWidget(
        makeIconButton("up", tr("Move this page earlier"), this, [this] { movePage(-1); }));
    row->addWidget(
        makeIconButton("down", tr("Move this page later"), this, [this] { movePage(1); }));
    row->addWidget(remove_ = makeIconButton("eraser", tr("Remove this page"), this, [this] {
                       togglePage(tr("Remove a page"), index_, std::nullopt);
                   }));
    QPushButton* undo = makeButton("undoInLesson", tr("Undo"), this, [this] { undo_.undo(); });
    undo->setProperty("role", "link");
    column->addWidget(undo);
    undo->setEnabled(false);
    connect(&undo_, &QUndoStack::undoTextChanged, undo, [undo](const QString& name) {
        undo->setText(name.isEmpty() ? tr("Undo") : tr("Undo: %1").arg(name));
        undo->setEnabled(!name.isEmpty());
    });
}

void LessonForm::showPage(int index) {
    const QScopedValueRollback filling(filling_, true);
    const LessonPage& page = lesson_.pages[index_ = index];
    lessonTitle_->setText(QString::fromStdString(lesson_.title));
    title_->setText(QString::fromStdString(page.title));
    text_->setPlainText(QString::fromStdString(page.text));
    notes_->setPlainText(QString::fromStdString(page.notes));
    task_->showPage(page);
    keepBoard_->setVisible(page.view.has_value());
    keepAnswer_->setVisible(isDrawn(page.task));
    remove_->setEnabled(lesson_.pages.size() > 1);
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
    task_->storeIn(page);
    keepAnswer_->setVisible(isDrawn(page.task));
    emit changed();
}

void LessonForm::toggle(const QString& name, std::function<int()> change) {
    undo_.push(new ToggleCommand(name, [this, change = std::move(change)] {
        const int shown = change();
        assignIds(lesson_);
        emit rearranged(std::min(shown, countOf(lesson_.pages) - 1));
    }));
}

void LessonForm::togglePage(const QString& name, int place, std::optional<LessonPage> page) {
    toggle(name, [this, place, page = std::move(page)]() mutable {
        const auto at = lesson_.pages.begin() + place;
        if (page) {
            lesson_.pages.insert(at, std::move(*page));
            page.reset();
        } else {
            page = std::move(*at);
            lesson_.pages.erase(at);
        }
        return place;
    });
}

void LessonForm::addPage(LessonPage page) {
    if (lesson_.pages.size() == 1 && isBlank(lesson_.pages.front())) {
        toggle(tr("Add a page"), [this, page = std::move(page)]() mutable {
            std::swap(page, lesson_.pages.front());
            return 0;
        });
    } else if (countOf(lesson_.pages) < mostLessonPages) {
        togglePage(tr("Add a page"), index_ + 1, std::move(page));
    }
}

void LessonForm::keepView(std::optional<LessonView> LessonPage::* part, LessonView view) {
    toggle(tr("Keep the board"),
           [this, part, place = index_, other = std::optional(std::move(view))]() mutable {
               std::swap(other, lesson_.pages[place].*part);
               return place;
           });
}

void LessonForm::movePage(int steps) {
    if (const int other = index_ + steps; other >= 0 && other < countOf(lesson_.pages)) {
        toggle(tr("Move a page"), [this, from = index_, to = other]() mutable {
            std::swap(lesson_.pages[from], lesson_.pages[to]);
            std::swap(from, to);
            return from;
        });
    }
}

void LessonForm::addPicture(const QString& path) {
    constexpr QSize largest(1600, 1600);
    QImageReader reader(path);
    reader.setAutoTransform(true);
    const bool isPhoto = reader.format() == "jpeg";
    const QImage image = reader.read();
    if (image.isNull()) {
        reportError(this, tr("The picture was not added."),
                    {Message::verbatim(reader.errorString().toStdString())});
        return;
    }
    QBuffer buffer;
    image.scaled(image.size().boundedTo(largest), Qt::KeepAspectRatio, Qt::SmoothTransformation)
        .save(&buffer, isPhoto ? "JPEG" : "PNG");
    std::string name;
    for (int number = 1; name.empty() || lesson_.pictures.contains(name); ++number) {
        name = "picture-" + std::to_string(number) + (isPhoto ? ".jpg" : ".png");
    }
    lesson_.pictures[name] = buffer.data().toBase64().toStdString();
    text_->insertPlainText("\n\n![" + escapedForMarkdown(QFileInfo(path).completeBaseName()) +
                           "](" + QString::fromStdString(name) + ")\n\n");
}

}  // namespace gadgetry
