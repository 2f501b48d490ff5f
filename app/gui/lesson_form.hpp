#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "core/document/lesson.hpp"

namespace gadgetry {

/// The fields in which a teacher writes one page. They change the lesson as they are typed in.
class LessonForm final : public QWidget {
    Q_OBJECT

public:
    explicit LessonForm(Lesson& lesson);

    void showPage(int index);

signals:
    void changed();
    /// Pages have come, gone or moved, and this one is to be shown.
    void rearranged(int index);
    void captureRequested();
    void answerCaptureRequested();

private:
    void addPageButtons(QBoxLayout* column);
    void store();
    void movePage(int steps);
    void removePage();

    Lesson& lesson_;
    int index_ = 0;
    bool filling_ = false;
    /// The page that was removed last, with its place.
    std::optional<std::pair<int, LessonPage>> removed_;
    QLineEdit* lessonTitle_ = new QLineEdit;
    QLineEdit* title_ = new QLineEdit;
    QPlainTextEdit* text_ = new QPlainTextEdit;
    QPlainTextEdit* notes_ = new QPlainTextEdit;
    QComboBox* task_ = new QComboBox;
    QWidget* keepBoard_ = nullptr;
    QWidget* keepAnswer_ = nullptr;
    QWidget* restore_ = nullptr;
};

}  // namespace gadgetry
