#include "widgets/engine/guess_panel.hpp"

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

GuessPanel::GuessPanel(const Descriptor& game) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    for (const Side side : {Side::First, Side::Second}) {
        column->addWidget(makeButton(side == Side::First ? "guessFirst" : "guessSecond",
                                     asButtonText(translated(game.side(side).wins)), this,
                                     [this, side] { emit guessed(winFor(side)); }));
    }
}

}  // namespace gadgetry
