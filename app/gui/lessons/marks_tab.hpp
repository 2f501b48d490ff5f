#pragma once

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

#include "core/teaching/gradebook.hpp"
#include "widgets/common/job_runner.hpp"

namespace gadgetry {

/// Marks the files that a class has handed in, and shows a row for each.
class MarksTab final : public QWidget {
    Q_OBJECT

public:
    MarksTab(const Catalog& catalog, Lesson lesson, std::vector<std::filesystem::path> files);

    bool isBusy() const { return marker_.running(); }

    /// Reports through a dialog, and is false if it fails.
    bool saveCsvTo(const QString& path);

signals:
    /// To be opened in a new tab.
    void workRequested(const gadgetry::Document& document, gadgetry::PageMode mode);

private:
    struct Marks {
        Homework homework;
        std::vector<GradedFile> files;
    };

    static QString nameOf(Grade grade);
    void fillTable(const Marks& marks);
    void fillRow(int row, const GradedFile& file);
    /// Null unless a task's cell is chosen.
    const TaskGrade* chosenGrade() const;
    void showDetail();
    void openWork();

    std::shared_ptr<const Marks> marks_;
    QLabel* status_;
    QTableWidget* table_ = new QTableWidget;
    QPlainTextEdit* detail_ = new QPlainTextEdit;
    QPushButton* open_ = nullptr;
    QPushButton* save_ = nullptr;
    JobRunner marker_;
};

}  // namespace gadgetry
