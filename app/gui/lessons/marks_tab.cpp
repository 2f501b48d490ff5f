#include "app/gui/lessons/marks_tab.hpp"

#include <QHeaderView>

#include "app/gui/blocking_job.hpp"
#include "app/gui/file_dialogs.hpp"
#include "core/base/file.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/lecture/lecture.hpp"

namespace gadgetry {
namespace {

/// The name and the number of right answers come before the tasks.
constexpr int firstTaskColumn = 2;

}  // namespace

MarksTab::MarksTab(const Catalog& catalog, Lesson lesson, std::vector<std::filesystem::path> files)
    : status_(makeLabel(tr("Checking every answer by the rules…"), "muted")) {
    constexpr double secondsEach = 10;
    status_->setObjectName("marksStatus");
    table_->setObjectName("marksTable");
    table_->setAccessibleName(tr("Marks"));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setStretchLastSection(true);
    detail_->setObjectName("markDetail");
    detail_->setAccessibleName(tr("The chosen answer"));
    detail_->setPlaceholderText(tr("Click a mark to see the answer, and why it got that mark."));
    detail_->setReadOnly(true);
    detail_->setFixedHeight(120);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 14, 20, 14);
    column->addWidget(makeLabel(tr("Marks for “%1”").arg(titleOf(lesson)), "headline"));
    column->addWidget(status_);
    column->addWidget(table_, 1);
    column->addWidget(detail_);
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    buttons->addWidget(open_ = makeButton("openWork", tr("Look at the student's board"), this,
                                          [this] { openWork(); }));
    buttons->addStretch();
    buttons->addWidget(save_ = makeButton("saveMarks", tr("Save as CSV…"), this, [this] {
                           if (const QString path =
                                   askWhereToSave(this, tr("Save the Marks"), {}, {"CSV (*.csv)"});
                               !path.isEmpty()) {
                               saveCsvTo(path);
                           }
                       }));
    save_->setProperty("role", "primary");
    open_->setEnabled(false);
    save_->setEnabled(false);
    connect(table_, &QTableWidget::currentCellChanged, this, &MarksTab::showDetail);
    connect(table_, &QTableWidget::cellDoubleClicked, open_, &QPushButton::click);
    marker_.start(
        {},
        [catalog, lesson = std::move(lesson), files = std::move(files)](JobContext& job) {
            return guarded([&] {
                const Homework homework(lesson, job.budget);
                return Marks{homework,
                             gradeFiles(catalog, homework, files, secondsEach, job.budget)};
            });
        },
        [this](Result<Marks> marks) {
            if (marks) {
                fillTable(*(marks_ = std::make_shared<const Marks>(std::move(*marks))));
            } else {
                status_->setText(translated(marks.error().describe()));
                setRole(status_, "bad");
            }
        });
}

QString MarksTab::nameOf(Grade grade) {
    const std::array names = {tr("✓ right"),   tr("✕ wrong"),   tr("– none"),
                              tr("? unknown"), tr("✎ to read"), tr("≠ other task")};
    return names[static_cast<std::size_t>(grade)];
}

void MarksTab::fillTable(const Marks& marks) {
    constexpr int widestColumn = 220;
    const Lesson& lesson = marks.homework.lesson();
    QStringList headers = {tr("Name"), tr("Right answers")};
    for (const int page : taskPagesOf(lesson)) {
        headers << tr("Page %1").arg(page + 1);
    }
    headers << tr("Remark");
    table_->setColumnCount(countOf(headers));
    table_->setHorizontalHeaderLabels(headers);
    table_->setRowCount(countOf(marks.files));
    int refused = 0;
    for (int row = 0; row < countOf(marks.files); ++row) {
        fillRow(row, marks.files[row]);
        refused += marks.files[row].grades.empty() ? 1 : 0;
    }
    table_->resizeColumnsToContents();
    table_->setColumnWidth(0, std::min(widestColumn, table_->columnWidth(0)));
    table_->setColumnWidth(table_->columnCount() - 1, widestColumn);
    status_->setText(tr("Files marked: %1. Damaged or foreign files: %2.")
                         .arg(countOf(marks.files) - refused)
                         .arg(refused));
    save_->setEnabled(true);
}

void MarksTab::fillRow(int row, const GradedFile& file) {
    const auto put = [&](int column, const QString& text, const QColor& colour) {
        auto* item = new QTableWidgetItem(text);
        if (colour.isValid()) {
            item->setForeground(colour);
        }
        table_->setItem(row, column, item);
    };
    put(0,
        QString::fromStdString(file.student.empty() ? file.path.filename().string() : file.student),
        {});
    put(1,
        file.grades.empty()
            ? tr("not marked")
            : QString("%1 / %2").arg(file.count(Grade::Right)).arg(file.grades.size()),
        file.grades.empty() ? theme().bad : QColor());
    const std::array colours = {theme().good,    theme().bad,    theme().muted,
                                theme().warning, theme().accent, theme().warning};
    for (int task = 0; task < countOf(file.grades); ++task) {
        const Grade grade = file.grades[task].grade;
        put(firstTaskColumn + task, nameOf(grade), colours[static_cast<std::size_t>(grade)]);
    }
    put(table_->columnCount() - 1, translated(file.remark), theme().warning);
}

const TaskGrade* MarksTab::chosenGrade() const {
    if (!marks_ || table_->currentRow() < 0) {
        return nullptr;
    }
    const std::vector<TaskGrade>& grades = marks_->files[table_->currentRow()].grades;
    const int task = table_->currentColumn() - firstTaskColumn;
    return task >= 0 && task < countOf(grades) ? &grades[task] : nullptr;
}

void MarksTab::showDetail() {
    const TaskGrade* grade = chosenGrade();
    open_->setEnabled(false);
    if (table_->currentRow() < 0) {
        return;
    }
    if (grade == nullptr) {
        const GradedFile& file = marks_->files[table_->currentRow()];
        detail_->setPlainText(QString::fromStdString(file.path.string()) + "\n" +
                              translated(file.remark));
        return;
    }
    const Lesson& lesson = marks_->homework.lesson();
    const LessonPage& page = lesson.pages[grade->page];
    const Response& response = grade->response;
    QString given =
        response.number ? textOfNumber(*response.number) : QString::fromStdString(response.text);
    if (page.task == Task::Choice) {
        given = Prose(given).plainText();
    } else if (response.guess != Outcome::Open && page.view) {
        given = translated(page.view->game().descriptor().headline(response.guess));
    }
    QStringList lines = {titleOf(lesson, grade->page) + " · " + translated(promptOf(page)),
                         nameOf(grade->grade) + "  " + translated(grade->reason)};
    if (!given.isEmpty()) {
        lines << tr("The student's answer: %1").arg(given);
    }
    if (page.task == Task::Choice && page.question.rightChoice) {
        const std::string& right = page.question.choices[*page.question.rightChoice];
        lines << tr("The right answer: %1").arg(Prose(QString::fromStdString(right)).plainText());
    } else if (page.task == Task::Number && page.question.number) {
        lines << tr("The right answer: %1").arg(textOfNumber(*page.question.number));
    }
    detail_->setPlainText(lines.join('\n'));
    open_->setEnabled(!isQuestion(page.task) && grade->grade != Grade::Unanswered);
}

void MarksTab::openWork() {
    const TaskGrade* grade = chosenGrade();
    if (grade == nullptr) {
        return;
    }
    const Result<std::optional<Document>> work = runBlocking(
        this, tr("Opening…"), [marks = marks_, row = table_->currentRow(), grade](JobContext& job) {
            return guarded(
                [&] { return workOf(marks->homework, marks->files[row], *grade, job.budget); });
        });
    if (!work) {
        reportError(this, tr("Nothing was opened."), work.error());
    } else if (const std::optional<Document>& document = *work) {
        emit workRequested(*document, document->design ? PageMode::Draw : PageMode::Play);
    }
}

bool MarksTab::saveCsvTo(const QString& path) {
    const Status written =
        writeFile(path.toStdString(), gradesAsCsv(marks_->homework.lesson(), marks_->files));
    if (!written) {
        reportError(this, tr("The marks were not saved."), written.error());
    }
    return static_cast<bool>(written);
}

}  // namespace gadgetry
