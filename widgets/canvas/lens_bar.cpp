#include "widgets/canvas/lens_bar.hpp"

#include <QHBoxLayout>

#include "widgets/common/text.hpp"

namespace gadgetry {

LensBar::LensBar(const Game& game) : game_(game) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(makeLabel(tr("Show"), "section"));
    row->addSpacing(6);
    for (const Lens& lens : lensesOf(game)) {
        auto* button = new QToolButton;
        button->setObjectName(QString::fromStdString("lens " + lens.id));
        button->setText(asButtonText(translated(lens.name)));
        button->setToolTip(asToolTip(translated(lens.help)));
        button->setCheckable(true);
        button->setChecked(lens.onAtFirst);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::toggled, this, &LensBar::refresh);
        row->addWidget(button);
        lenses_.emplace_back(lens, button);
    }
    row->addStretch();
}

void LensBar::look(Canvas* canvas, const Patch& lastMove) {
    canvas_ = canvas;
    board_.reset();
    lastMove_ = lastMove;
    move_.clear();
    if (canvas != nullptr) {
        canvas->overlay().sightings.clear();
    }
    refresh();
}

void LensBar::pointAt(std::optional<ElementId> element, std::string move) {
    pointer_ = element;
    move_ = std::move(move);
    if (std::ranges::any_of(lenses_, [](const auto& entry) {
            return entry.first.followsPointer && entry.second->isChecked();
        })) {
        refresh();
    }
}

void LensBar::refresh() {
    runner_.cancel();
    if (canvas_ == nullptr || canvas_->board() == nullptr) {
        return;
    }
    std::vector<Lens> chosen;
    for (const auto& [lens, button] : lenses_) {
        if (button->isChecked()) {
            chosen.push_back(lens);
        }
    }
    const auto show = [this](Result<std::vector<Sighting>> found) {
        if (canvas_ != nullptr) {
            canvas_->overlay().sightings = found ? std::move(*found) : std::vector<Sighting>();
            canvas_->update();
        }
    };
    if (chosen.empty()) {
        show(std::vector<Sighting>());
        return;
    }
    if (!board_) {
        board_ = std::make_shared<const Board>(*canvas_->board());
    }
    runner_.start(
        {},
        [game = &game_, board = board_, chosen, pointer = pointer_, move = move_,
         lastMove = lastMove_](JobContext& job) {
            return guarded([&] {
                orRefuse(game->requireValid(*board));
                std::vector<Sighting> all;
                for (const Lens& lens : chosen) {
                    std::ranges::move(lens.look({*board, pointer, move, lastMove}, job.budget),
                                      std::back_inserter(all));
                }
                return all;
            });
        },
        show);
}

}  // namespace gadgetry
