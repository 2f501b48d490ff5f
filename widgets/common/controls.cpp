#include "widgets/common/controls.hpp"

#include <QScrollArea>
#include <QTimer>
#include <QVariant>

#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

QPushButton* makeButton(const char* name, const QString& text, QObject* receiver,
                        const std::function<void()>& pressed) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    // A click must not take the arrow keys away from the board.
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, receiver, pressed);
    return button;
}

QToolButton* makeIconButton(const char* icon, const QString& text, QObject* receiver,
                            const std::function<void()>& pressed) {
    auto* button = new QToolButton;
    button->setObjectName(icon);
    button->setIcon(lineIcon(icon));
    button->setIconSize({20, 20});
    button->setText(text);
    button->setToolTip(asToolTip(text));
    QObject::connect(button, &QToolButton::clicked, receiver, pressed);
    return button;
}

QMenu* makeContextMenu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setObjectName("contextMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

QHBoxLayout* addBar(QBoxLayout* parent) {
    auto* bar = new QFrame;
    bar->setProperty("role", "bar");
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(12, 6, 12, 6);
    parent->addWidget(bar);
    return layout;
}

void clearLayout(QLayout* layout) {
    while (layout->count() > 0) {
        QLayoutItem* item = layout->takeAt(0);
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        delete item;
    }
}

void scrollIntoView(QWidget* widget) {
    constexpr int layoutMilliseconds = 30;
    QTimer::singleShot(layoutMilliseconds, widget, [widget] {
        for (QWidget* above = widget; above != nullptr; above = above->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(above)) {
                area->ensureWidgetVisible(widget);
                return;
            }
        }
    });
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

}  // namespace gadgetry
