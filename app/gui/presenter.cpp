#include "app/gui/presenter.hpp"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScreen>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

Spotlight::Spotlight(QWidget* parent) : QWidget(parent) {
    constexpr int frame = 16;
    setObjectName("spotlight");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&follower_, &QTimer::timeout, this, [this] {
        setGeometry(parentWidget()->rect());
        if (const QPoint pointer = mapFromGlobal(QCursor::pos());
            std::exchange(centre_, pointer) != pointer) {
            update();
        }
    });
    follower_.start(frame);
    setGeometry(parent->rect());
}

void Spotlight::paintEvent(QPaintEvent* /*event*/) {
    constexpr QColor veil(0, 0, 0, 150);
    QPainterPath dark;
    dark.addRect(rect());
    dark.addEllipse(centre_, height() / 6.0, height() / 6.0);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(dark, veil);
}

NotesWindow::NotesWindow(QWidget* audience)
    : QWidget(audience, Qt::Window),
      title_(makeLabel({}, "title")),
      notes_(makeLabel({}, "prose")),
      next_(makeLabel({}, "lead")) {
    setObjectName("speakerNotes");
    setWindowTitle(tr("Speaker notes"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    notes_->setObjectName("notesText");
    notes_->setAlignment(Qt::AlignTop);
    QLabel* time = makeLabel({}, "headline");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(28, 20, 28, 20);
    column->addWidget(time);
    column->addWidget(title_);
    column->addWidget(notes_, 1);
    column->addWidget(next_);
    const auto showTime = [time] {
        time->setText(QLocale().toString(QTime::currentTime(), QLocale::ShortFormat));
    };
    connect(&clock_, &QTimer::timeout, this, showTime);
    clock_.start(1000);
    showTime();
    resize(720, 480);
    for (const QScreen* other : QGuiApplication::screens()) {
        if (other != audience->screen()) {
            setGeometry(other->availableGeometry().marginsRemoved({40, 40, 40, 40}));
        }
    }
}

void NotesWindow::showNotes(const SpeakerNotes& notes) {
    title_->setText(notes.title);
    notes_->setText(notes.notes.isEmpty()
                        ? tr("Notes belong to the pages of a lesson and the steps of a reduction.")
                        : notes.notes);
    next_->setText(notes.next.isEmpty() ? QString() : tr("Next: %1").arg(notes.next));
}

void NotesWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        emit keyPassedOn(event->key());
    }
}

}  // namespace gadgetry
