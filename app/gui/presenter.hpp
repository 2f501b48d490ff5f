#pragma once

#include <QLabel>
#include <QMainWindow>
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

/// The clock, the speaker's notes, and what comes next.
class NotesPanel final : public QWidget {
    Q_OBJECT

public:
    NotesPanel();

    /// Shows it on another screen than the class's, or else docked beside what the class sees. The
    /// window owns what this returns, and deleting that closes the notes.
    QWidget* placeBeside(QMainWindow& audience);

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
