#include "widgets/play/player_chooser.hpp"

#include <QFormLayout>

#include "widgets/common/text.hpp"

namespace gadgetry {

PlayerChooser::PlayerChooser(DocumentModel& model, Engine& engine) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 8);
    for (const Side side : {Side::First, Side::Second}) {
        auto* box = new QComboBox;
        box->setObjectName(side == Side::First ? "firstPlayer" : "secondPlayer");
        box->setFocusPolicy(Qt::TabFocus);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setPlaceholderText(tr("Committed"));
        box->addItems({tr("Human"), tr("Engine")});
        form->addRow(translated(model.game().descriptor().side(side).name), box);

        const auto showPlayer = [&engine, box, side] {
            constexpr int sourceChoice = static_cast<int>(Player::Source);
            if (!engine.hasSourceStrategy()) {
                box->removeItem(sourceChoice);
            } else if (box->count() == sourceChoice) {
                box->addItem(tr("Source's strategy"));
            }
            const bool committed = engine.player(side) == Player::Committed;
            box->setEnabled(!committed);
            box->setCurrentIndex(
                committed ? -1 : std::min(static_cast<int>(engine.player(side)), box->count() - 1));
        };
        connect(&engine, &Engine::changed, box, showPlayer);
        connect(box, &QComboBox::activated, this, [&engine, side](int choice) {
            engine.setPlayer(side, static_cast<Player>(choice));
        });
        showPlayer();
    }
}

}  // namespace gadgetry
