#include <QKeyEvent>

#include "widgets/play/play_page.hpp"

namespace gadgetry {
namespace {

std::optional<Control> controlOf(int key) {
    switch (key) {
        case Qt::Key_Left:
        case Qt::Key_A:
            return Control::Left;
        case Qt::Key_Up:
        case Qt::Key_W:
            return Control::Up;
        case Qt::Key_Right:
        case Qt::Key_D:
            return Control::Right;
        case Qt::Key_Down:
        case Qt::Key_S:
            return Control::Down;
        case Qt::Key_Space:
        case Qt::Key_Return:
            return Control::Act;
        case Qt::Key_Z:
            return Control::ActLeft;
        case Qt::Key_X:
            return Control::ActRight;
        default:
            return std::nullopt;
    }
}

std::optional<std::string> moveOfKey(const Descriptor& game, const QKeyEvent& event) {
    const std::optional<Control> control = controlOf(event.key());
    if (!control || !game.controls.contains(*control) ||
        event.modifiers().testFlag(Qt::ControlModifier)) {
        return std::nullopt;
    }
    return game.controls.at(*control);
}

}  // namespace

void PlayPage::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<std::string> move = moveOfKey(model().game().descriptor(), *event)) {
        if (clock_ != nullptr && clock_->isRunning()) {
            clock_->press(*move);
        } else {
            makeMoves(panes_->last(), {*move});
        }
        return;
    }
    if (clock_ != nullptr && event->key() == Qt::Key_P && event->modifiers() == Qt::NoModifier) {
        clock_->toggleRunning();
        return;
    }
    switch (event->key()) {
        case Qt::Key_Backspace:
        case Qt::Key_PageUp:
        case Qt::Key_Left:
            session_.back();
            break;
        case Qt::Key_PageDown:
        case Qt::Key_Right:
            session_.forward();
            break;
        case Qt::Key_Home:
            session_.goTo(MoveNode());
            break;
        case Qt::Key_End:
            session_.toEnd();
            break;
        case Qt::Key_Escape:
            engine_.stop();
            showPosition(0);
            break;
        default:
            Page::keyPressEvent(event);
    }
}

void PlayPage::keyReleaseEvent(QKeyEvent* event) {
    const std::optional<std::string> move = moveOfKey(model().game().descriptor(), *event);
    if (clock_ != nullptr && move && !event->isAutoRepeat()) {
        clock_->release(*move);
    }
    Page::keyReleaseEvent(event);
}

}  // namespace gadgetry
