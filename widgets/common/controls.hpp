#pragma once

#include <functional>

#include <QBoxLayout>
#include <QFrame>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace gadgetry {

/// `name` is the object name, by which tests and assistive tools find the control.
QPushButton* makeButton(const char* name, const QString& text, QObject* receiver,
                        const std::function<void()>& pressed);

/// Shows only its icon; the text becomes the tooltip.
QToolButton* makeIconButton(const char* icon, const QString& text, QObject* receiver,
                            const std::function<void()>& pressed);

/// It deletes itself when closed.
QMenu* makeContextMenu(QWidget* parent);

/// A strip in the theme's panel colour, with a horizontal layout.
QHBoxLayout* addBar(QBoxLayout* parent);

/// Deletes a layout's widgets once control has returned to the event loop.
void clearLayout(QLayout* layout);

/// In the nearest scroll area round it, once it has been laid out.
void scrollIntoView(QWidget* widget);

/// Scrolls `content` vertically when a small screen cannot hold it.
QScrollArea* scrolling(QWidget* content);

}  // namespace gadgetry
