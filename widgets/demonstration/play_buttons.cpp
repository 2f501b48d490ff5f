#include "widgets/demonstration/play_buttons.hpp"

#include <QMenu>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

PlayButtons::PlayButtons() : row_(new QHBoxLayout(this)) {
    row_->setContentsMargins(0, 0, 0, 0);
    row_->setSpacing(4);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void PlayButtons::offer(const std::vector<Demonstration>& plays) {
    entries_.clear();
    for (const Demonstration& play : plays) {
        entries_.push_back({translated(play.title), play.kind == Demonstration::Kind::Cheat});
    }
    mostButtons_ = static_cast<int>(std::ranges::count_if(
        highlightsOf(plays), [this](int index) { return !entries_[index].isCheat; }));
    current_.reset();
    arrange();
}

int PlayButtons::buttonsThatFit() const {
    constexpr int padding = 34;
    const auto widthOf = [this](const QString& text) {
        return fontMetrics().horizontalAdvance(text) + padding;
    };
    const auto uses = static_cast<int>(std::ranges::count(entries_, false, &Entry::isCheat));
    int room = width() - (uses < countOf(entries_) ? widthOf(tr("Try to cheat")) + padding / 2 : 0);
    for (int index = 0; index < mostButtons_; ++index) {
        room -= widthOf(entries_[index].title);
        if (room < (index + 1 < uses ? widthOf(tr("More uses")) + padding / 2 : 0)) {
            return index;
        }
    }
    return mostButtons_;
}

QPushButton* PlayButtons::addMenuButton(const char* name, const QString& text) {
    QPushButton* button = makeButton(name, text, this, [] {});
    button->setMenu(new QMenu(button));
    row_->addWidget(button);
    return button;
}

void PlayButtons::arrange() {
    clearLayout(row_);
    fitting_ = buttonsThatFit();
    QPushButton* uses = nullptr;
    QPushButton* cheats = nullptr;
    for (int index = 0; index < countOf(entries_); ++index) {
        Entry& entry = entries_[index];
        const auto choose = [this, index] { emit chosen(index); };
        if (index < fitting_) {
            const std::string name = "use " + std::to_string(index);
            row_->addWidget(entry.button =
                                makeButton(name.c_str(), asButtonText(entry.title), this, choose));
            continue;
        }
        if (entry.isCheat && cheats == nullptr) {
            cheats = addMenuButton("cheats", tr("Try to cheat"));
        } else if (!entry.isCheat && uses == nullptr) {
            uses = addMenuButton("uses", index == 0 ? tr("Use it") : tr("More uses"));
        }
        entry.button = entry.isCheat ? cheats : uses;
        entry.button->menu()->addAction(asButtonText(entry.title), this, choose);
    }
    row_->addStretch();
    markCurrent(current_);
}

void PlayButtons::markCurrent(std::optional<int> index) {
    current_ = index;
    for (const Entry& entry : entries_) {
        const bool isCurrent = index && entries_[*index].button == entry.button;
        setRole(entry.button, isCurrent ? "chosen" : "");
    }
}

void PlayButtons::resizeEvent(QResizeEvent* /*event*/) {
    if (buttonsThatFit() != fitting_) {
        arrange();
    }
}

}  // namespace gadgetry
