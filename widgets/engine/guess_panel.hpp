#pragma once

#include <QWidget>

#include "core/game/game.hpp"

namespace gadgetry {

/// A button for each side's win.
class GuessPanel final : public QWidget {
    Q_OBJECT

public:
    explicit GuessPanel(const Descriptor& game);

signals:
    void guessed(gadgetry::Outcome outcome);
};

}  // namespace gadgetry
