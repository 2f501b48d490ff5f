#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

#include "core/teaching/lesson.hpp"

namespace gadgetry {

/// The fields in which a teacher sets a page's task or question.
class TaskForm final : public QWidget {
    Q_OBJECT

public:
    TaskForm();

    void showPage(const LessonPage& page);
    void storeIn(LessonPage& page) const;

signals:
    /// The user has changed a field.
    void edited();

private:
    Task task() const { return static_cast<Task>(task_->currentData().toInt()); }

    QStringList choices() const;
    void addRow(const char* name, const QString& label, QWidget* field);
    void report();
    void showRows();

    bool isFilling_ = false;
    bool hasBoard_ = false;
    bool isDrawing_ = false;
    QFormLayout* rows_;
    QComboBox* task_ = new QComboBox;
    QPlainTextEdit* choices_ = new QPlainTextEdit;
    QComboBox* right_ = new QComboBox;
    QLineEdit* number_ = new QLineEdit;
    QLineEdit* tolerance_ = new QLineEdit;
    QSpinBox* within_ = new QSpinBox;
    QPlainTextEdit* solution_ = new QPlainTextEdit;
    QComboBox* variety_ = new QComboBox;
    QCheckBox* tellsStrategy_ = new QCheckBox(tr("Also tell who wins, and how"));
};

}  // namespace gadgetry
