#include <algorithm>

#include <QMenu>

#include "widgets/canvas/marks.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/play/play_page.hpp"

namespace gadgetry {

namespace {

constexpr int mostChoiceButtons = 4;

/// A piece with several moves is marked by its best one.
MoveMark betterOf(MoveMark one, MoveMark other) {
    constexpr std::array bestFirst = {MoveMark::Won, MoveMark::Open, MoveMark::Drawn,
                                      MoveMark::Lost, MoveMark::Legal};
    return *std::ranges::find_first_of(bestFirst, std::array{one, other});
}

}  // namespace

void PlayPage::showMoves() {
    if (match_ == nullptr) {
        return;
    }
    const std::vector<MoveOption> options = match_->options();
    for (LinkId link; link <= panes_->last(); ++link.value) {
        const Match* match = playableIn(link);
        Overlay& overlay = panes_->view(link).overlay();
        overlay.targets.clear();
        if (link == panes_->last()) {
            showDraft(overlay);
        }
        if (match != nullptr && !match->drafts()) {
            addTargets(link, match == match_ ? options : match->options());
        }
        panes_->view(link).update();
    }
    showChoices(options);
    hands_->showHands(match_->board(), panes_->view(panes_->last()).overlay());
}

void PlayPage::addTargets(LinkId link, const std::vector<MoveOption>& options) {
    std::vector<Target>& targets = panes_->view(link).overlay().targets;
    for (const MoveOption& option : options) {
        if (option.clicks.empty() ||
            (showsOnlyValues(link) && option.clicks.front().kind != ElementKind::Variable)) {
            continue;
        }
        // Where two moves begin on one element, only their buttons can tell them apart.
        if (!targets.empty() && targets.back().element == option.clicks.front()) {
            targets.back().mark = MoveMark::Legal;
        } else {
            targets.push_back({option.clicks.front(), link == panes_->last()
                                                          ? engine_.markOf(option.text)
                                                          : MoveMark::Legal});
        }
    }
}

void PlayPage::showDraft(Overlay& overlay) const {
    overlay.steps = draft_.steps;
    overlay.selection = draft_.held ? Selection{*draft_.held} : Selection();
    std::map<ElementId, MoveMark> marks;
    for (const Draft::Next& next : draft_.next) {
        const MoveMark mark = next.move.empty() ? MoveMark::Legal : engine_.markOf(next.move);
        marks[next.element] = betterOf(mark, marks.try_emplace(next.element, mark).first->second);
    }
    for (const auto& [element, mark] : marks) {
        overlay.targets.push_back({element, mark});
    }
}

/// The draft's buttons, and a formula's moves, since "true" and "false" are no places to click.
void PlayPage::showChoices(const std::vector<MoveOption>& options) {
    clearLayout(choices_);
    if (session_.isPlaying()) {
        return;
    }
    const bool isFormula = match_->board().formula() != nullptr;
    const bool showsAll = isFormula && countOf(options) <= mostChoiceButtons;
    if (showsAll) {
        for (const MoveOption& option : options) {
            addChoice(option);
        }
    }
    for (const MoveOption& option : draft_.buttons) {
        addChoice(option);
    }
    // Nor is a pass or a swap.
    if (!showsAll && !match_->drafts() && (isFormula || match_->board().kind() == BoardKind::Hex)) {
        for (const MoveOption& option : options) {
            if (option.clicks.empty()) {
                addChoice(option);
            }
        }
    }
}

void PlayPage::addChoice(const MoveOption& option) {
    constexpr int widestLabel = 200;
    const QString label =
        fontMetrics().elidedText(translated(option.label), Qt::ElideLeft, widestLabel);
    QPushButton* button =
        makeButton(("choice " + option.text).c_str(), asButtonText(label), this,
                   [this, move = option.text] { makeMoves(panes_->last(), {move}); });
    button->setToolTip(asToolTip(translated(option.label)));
    button->setIcon(iconOf(engine_.markOf(option.text)));
    choices_->addWidget(button);
}

void PlayPage::makeMoves(LinkId link, const Line& moves) {
    if (match_ == nullptr) {
        return;
    }
    if (engine_.player(match_->toMove()) == Player::Committed) {
        engine_.move();
        return;
    }
    engine_.yieldToUser();
    remark_.clear();
    pointAtMove({});
    const Match* moving = playableIn(link);
    if (link != panes_->last() && moving != nullptr && moving->toMove() == Side::Second &&
        model().game().descriptor().isPuzzle()) {
        remark_ =
            tr("A puzzle has no opponent: it makes the player meet each of the opponent's choices "
               "in turn. The source's strategy plays on until this one comes up.");
    }
    if (link == panes_->last()) {
        isUsersMove_ = true;
        session_.play(moves);
    } else if (chainPlay_) {
        engine_.playEarlierMove(std::max(link, chainPlay_->anchor()), moves.front());
    }
    setFocus();
}

void PlayPage::clearDraft() {
    const Result<Draft> fresh = match_->draft({});
    draft_ = fresh ? *fresh : Draft();
}

void PlayPage::extendDraft(ElementId element) {
    std::vector<ElementId> clicks = draft_.clicks;
    clicks.push_back(element);
    const Result<Draft> longer = match_->draft(clicks);
    if (!longer) {
        say(translated(longer.error().cause), "bad");
    } else if (!longer->move.empty()) {
        makeMoves(panes_->last(), {longer->move});
    } else {
        draft_ = *longer;
        remark_.clear();
        showMoves();
        showStatus();
    }
}

void PlayPage::handleClick(LinkId link, ElementId element) {
    const Match* match = playableIn(link);
    if (match == nullptr || (showsOnlyValues(link) && element.kind != ElementKind::Variable)) {
        return;
    }
    if (match == match_ && match->drafts()) {
        // On an empty table one place is as good as another.
        const bool isAnywhere =
            element.kind == ElementKind::Cell && match->board().stacks().empty();
        extendDraft(isAnywhere && match->board().extent().cells() == 0 ? ElementId::of({})
                                                                       : element);
        return;
    }
    std::vector<MoveOption> options = match->options();
    std::erase_if(options,
                  [&](const MoveOption& option) { return option.clicks != std::vector{element}; });
    if (options.size() > 1) {
        QMenu* menu = makeContextMenu(this);
        for (const MoveOption& option : options) {
            menu->addAction(asButtonText(translated(option.label)), this,
                            [this, link, move = option.text] { makeMoves(link, {move}); });
        }
        menu->popup(panes_->view(link).mapToGlobal(
            panes_->view(link).placeOf(element).bottomLeft().toPoint()));
    } else if (match == match_ && options.empty() && match->outcome() == Outcome::Open &&
               match->board().kind() == BoardKind::Grid) {
        findRoute(element);
    } else if (const Result<Line> moves = match->approach(element)) {
        makeMoves(link, *moves);
    } else {
        say(translated(moves.error().cause), "bad");
    }
}

}  // namespace gadgetry
