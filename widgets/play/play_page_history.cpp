// The moves played: their tree, taking them back, and making the position the drawing.

#include <QLabel>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/play/move_tree_view.hpp"
#include "widgets/play/play_page.hpp"

namespace gadgetry {

void PlayPage::addHistory() {
    auto* tree = new MoveTreeView(model(), session_);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(makeLabel(tr("Moves played"), "section"), 1);
    const auto addChange = [&](const char* icon, const QString& text,
                               void (MoveTreeView::*change)(MoveNode)) {
        QToolButton* button = makeIconButton(
            icon, text, this, [=, this] { (tree->*change)(session_.tree().current()); });
        button->setIconSize({16, 16});
        button->setFocusPolicy(Qt::TabFocus);
        heading->addWidget(button);
        return button;
    };
    addChange("comment", tr("Comment on this move"), &MoveTreeView::askForComment);
    QToolButton* promote =
        addChange("promote", tr("Make this the main line"), &MoveTreeView::promote);
    QToolButton* remove = addChange("trash", tr("Delete from this move on"), &MoveTreeView::remove);
    const auto offerChanges = [=, this] {
        promote->setEnabled(!session_.isPlaying() &&
                            !session_.tree().isOnMainLine(session_.tree().current()));
        remove->setEnabled(session_.tree().current() != MoveNode());
    };
    connect(&session_, &PlaySession::moved, this, offerChanges);
    offerChanges();
    sideLayout()->addLayout(heading);
    sideLayout()->addWidget(tree, 1);

    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(makeIconButton("first", tr("Back to the start (Home)"), this,
                                  [this] { session_.goTo(MoveNode()); }));
    row->addWidget(makeIconButton("previous", tr("One move back (Page Up)"), this,
                                  [this] { session_.back(); }));
    row->addWidget(makeIconButton("next", tr("Play it again (Page Down)"), this,
                                  [this] { session_.forward(); }));
    row->addWidget(makeIconButton("last", tr("To the end of this line (End)"), this,
                                  [this] { session_.toEnd(); }));
    for (int index = 0; index < row->count(); ++index) {
        row->itemAt(index)->widget()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }
    sideLayout()->addLayout(row);
    if (supports(EditCommand::AdoptPosition)) {
        QPushButton* adopt = makeButton("adoptPosition", tr("Draw on this position"), this,
                                        [this] { adoptPosition(); });
        adopt->setProperty("role", "link");
        adopt->setToolTip(
            tr("Make this position the drawing. Undo brings back the old one, with its moves."));
        sideLayout()->addWidget(adopt);
    }
}

bool PlayPage::supports(EditCommand command) const {
    if (command == EditCommand::AdoptPosition) {
        return model().board().kind() != BoardKind::Formula;
    }
    return command == EditCommand::Paste || command == EditCommand::Undo ||
           command == EditCommand::Redo;
}

void PlayPage::perform(EditCommand command) {
    if (command == EditCommand::Paste) {
        emit clipboardRequested();
    } else if (command == EditCommand::AdoptPosition) {
        adoptPosition();
    } else if (command == EditCommand::Undo) {
        hasJustEditedMoves_&& model().undoesMoveEdit() ? model().undoStack().undo() : takeBack();
    } else {
        hasJustEditedMoves_&& model().redoesMoveEdit() ? model().undoStack().redo()
                                                       : session_.forward();
    }
}

/// Against the engine, its reply goes too.
void PlayPage::takeBack() {
    if (match_ == nullptr) {
        return;
    }
    engine_.yieldToUser();
    const auto isUsers = [this](Side side) { return engine_.player(side) == Player::Human; };
    session_.back();
    while (!match_->line().empty() && !isUsers(match_->toMove()) &&
           isUsers(opponent(match_->toMove()))) {
        session_.back();
    }
}

void PlayPage::adoptPosition() {
    if (match_ != nullptr && !match_->line().empty()) {
        model().redraw(tr("Draw on this position"), match_->board(), model().attachments());
    }
    emit drawRequested();
}

void PlayPage::showLastMove() {
    Overlay& overlay = panes_->view(panes_->last()).overlay();
    overlay.pieceNumbers = session_.pieceNumbers();
    overlay.dragged.reset();
    overlay.lastMove.clear();
    // With a clock, so much moves in each tick that the marks would only flicker.
    if (match_->line().empty() || clock_ != nullptr) {
        return;
    }
    const std::vector<ElementId> clicks = session_.lastClicks();
    overlay.lastMove.insert(clicks.begin(), clicks.end());
    for (const Patch::Motion& motion : match_->lastPatch().motions()) {
        overlay.lastMove.insert({motion.from, motion.to});
    }
    if (const auto changed = match_->lastPatch().changedCell();
        changed && overlay.lastMove.empty()) {
        overlay.lastMove.insert(*changed);
    }
    std::erase_if(overlay.lastMove,
                  [](ElementId element) { return element.kind > ElementKind::Edge; });
}

}  // namespace gadgetry
