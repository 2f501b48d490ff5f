#include <QKeyEvent>

#include "widgets/canvas/move_keys.hpp"
#include "widgets/play/play_page.hpp"

namespace gadgetry {

void PlayPage::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<std::string> move = moveOfKey(model().game().descriptor(), *event)) {
        if (clock_ == nullptr || !clock_->press(*move)) {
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
            takeBack();
            break;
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
