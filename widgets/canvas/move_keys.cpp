#include "widgets/canvas/move_keys.hpp"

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

}  // namespace

std::optional<std::string> moveOfKey(const Descriptor& game, const QKeyEvent& event) {
    const std::optional<Control> control = controlOf(event.key());
    if (!control || !game.controls.contains(*control) ||
        event.modifiers().testFlag(Qt::ControlModifier)) {
        return std::nullopt;
    }
    return game.controls.at(*control);
}

}  // namespace gadgetry
