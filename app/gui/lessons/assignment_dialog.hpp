#pragma once

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>

#include "core/teaching/homework.hpp"
#include "widgets/common/job_runner.hpp"

namespace gadgetry {

/// Takes a class's names, and writes each student's copy of a lesson into a folder.
class AssignmentDialog final : public QDialog {
    Q_OBJECT

public:
    /// `lessonPath` is the teacher's own file, which is never written over.
    AssignmentDialog(Catalog catalog, Homework homework, QString lessonPath, QWidget* parent);

    void exportTo(const QString& folder);

    bool isBusy() const { return writer_.running(); }

private:
    QString summary() const;
    void report(const QString& text, const char* role);

    Catalog catalog_;
    std::shared_ptr<const Homework> homework_;
    QString lessonPath_;
    QPlainTextEdit* names_ = new QPlainTextEdit;
    QCheckBox* asWebPage_ = new QCheckBox(tr("A web page, which needs no installation"));
    QCheckBox* asLesson_ = new QCheckBox(tr("A lesson file, to open in Gadgetry"));
    QProgressBar* progress_ = new QProgressBar;
    QLabel* status_;
    JobRunner writer_;
};

}  // namespace gadgetry
