#include "app/gui/presenter.hpp"

#include <QDockWidget>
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

NotesPanel::NotesPanel()
    : title_(makeLabel({}, "strong")),
      notes_(makeLabel({}, "caption")),
      next_(makeLabel({}, "muted")) {
    setObjectName("speakerNotes");
    setWindowTitle(tr("Speaker notes"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    notes_->setObjectName("notesText");
    notes_->setAlignment(Qt::AlignTop);
    QLabel* time = makeLabel({}, "headline");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 12);
    column->addWidget(time);
    column->addWidget(title_);
    column->addWidget(scrolling(notes_), 1);
    column->addWidget(next_);
    const auto showTime = [time] {
        time->setText(QLocale().toString(QTime::currentTime(), QLocale::ShortFormat));
    };
    connect(&clock_, &QTimer::timeout, this, showTime);
    clock_.start(1000);
    showTime();
}

QWidget* NotesPanel::placeBeside(QMainWindow& audience) {
    for (const QScreen* other : QGuiApplication::screens()) {
        if (other != audience.screen()) {
            setParent(&audience, Qt::Window);
            setGeometry(other->availableGeometry().marginsRemoved({40, 40, 40, 40}));
            show();
            return this;
        }
    }
    auto* dock = new QDockWidget(&audience);
    dock->setObjectName("notesDock");
    dock->setTitleBarWidget(new QWidget);
    dock->setWidget(this);
    setFixedWidth(audience.width() / 4);
    audience.addDockWidget(Qt::RightDockWidgetArea, dock);
    return dock;
}

void NotesPanel::showNotes(const SpeakerNotes& notes) {
    title_->setText(notes.title);
    notes_->setText(notes.notes.isEmpty() ? tr("There are no notes here.") : notes.notes);
    next_->setText(notes.next.isEmpty() ? QString() : tr("Next: %1").arg(notes.next));
}

void NotesPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        emit keyPassedOn(event->key());
    }
}

}  // namespace gadgetry
