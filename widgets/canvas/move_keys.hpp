#pragma once

#include <QKeyEvent>

#include "core/game/game.hpp"

namespace gadgetry {

/// The move that a key stands for, in a game that is played from the keyboard.
std::optional<std::string> moveOfKey(const Descriptor& game, const QKeyEvent& event);

}  // namespace gadgetry
