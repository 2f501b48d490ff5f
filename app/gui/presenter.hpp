#pragma once

#include <QLabel>
#include <QTime>
#include <QTimer>
#include <QWidget>

namespace gadgetry {

/// Darkens its parent but for a circle round the pointer, and lets the mouse through.
class Spotlight final : public QWidget {
public:
    explicit Spotlight(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPoint centre_;
    QTimer follower_;
};

struct SpeakerNotes {
    QString title;
    QString notes;
    QString next;
};

/// A window of its own, on another screen than the class's if there is one.
class NotesWindow final : public QWidget {
    Q_OBJECT

public:
    explicit NotesWindow(QWidget* audience);

    void showNotes(const SpeakerNotes& notes);

signals:
    /// The clicker was used while this window had the keyboard.
    void keyPassedOn(int key);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLabel* title_;
    QLabel* notes_;
    QLabel* next_;
    QTimer clock_;
};

}  // namespace gadgetry
