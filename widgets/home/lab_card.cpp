#include "widgets/home/lab_card.hpp"

#include "core/game/game.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

LabCard::LabCard(const Gadget& shown) : thumbnail_(new QFrame) {
    setObjectName("card lab");
    setProperty("role", "card");
    auto* canvas = new Canvas;
    canvas->makePassive();
    canvas->overlay().ports = shown.design.ports;
    canvas->setBoard(&shown.board, &shown.game->descriptor().palette);
    thumbnail_->setProperty("role", "thumbnail");
    auto* frame = new QVBoxLayout(thumbnail_);
    frame->setContentsMargins(4, 4, 4, 4);
    frame->addWidget(canvas);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 12, 12);
    layout->addWidget(thumbnail_);
    layout->addWidget(makeLabel(tr("Gadget lab"), "headline"));
    layout->addWidget(
        makeLabel(tr("Draw a gadget and learn at once whether it works. This one looks right, and "
                     "has a cheat.")));
    layout->addStretch();
    layout->addWidget(makeButton("tryCompleting", tr("Let the engine find one"), this,
                                 [this] { emit completionRequested(); }));
    auto* row = new QHBoxLayout;
    layout->addLayout(row);
    row->addWidget(makeButton("library", tr("Library"), this, [this] { emit libraryRequested(); }));
    QPushButton* open = makeButton("openGadget", tr("Find the cheat"), this,
                                   [this, &shown] { emit gadgetChosen(shown); });
    open->setProperty("role", "primary");
    row->addWidget(open);
}

void LabCard::resizeEvent(QResizeEvent* /*event*/) {
    thumbnail_->setFixedHeight(width() / 2);
}

}  // namespace gadgetry
