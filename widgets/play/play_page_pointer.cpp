// Moves that are made by dragging a piece, from a menu, or by a click on a far cell.

#include <algorithm>

#include <QScopedValueRollback>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/play/play_page.hpp"

namespace gadgetry {

void PlayPage::putBackHeldPiece() {
    if (!draft_.held || draft_.clicks.empty()) {
        return;
    }
    const Result<Draft> before = match_->draft({draft_.clicks.begin(), draft_.clicks.end() - 1});
    draft_ = before ? *before : Draft();
    showMoves();
}

/// The avatar, the token or the like, found by trying a move.
std::optional<Piece> PlayPage::pieceThatMovesFrom(ElementId element) {
    constexpr std::size_t mostTried = 6;
    const std::vector<MoveOption> options = match_->options();
    for (const MoveOption& option : std::span(options).first(std::min(options.size(), mostTried))) {
        if (!match_->play(option.text)) {
            continue;
        }
        const std::vector<Patch::Motion> motions = match_->lastPatch().motions();
        match_->undo();
        for (const Piece& piece : match_->board().stack(element)) {
            const auto movesIt = [&](const Patch::Motion& motion) {
                return motion.from == element && motion.piece.kind == piece.kind;
            };
            if (model().palette()[piece.kind].supply != Supply::Any &&
                std::ranges::any_of(motions, movesIt)) {
                return piece;
            }
        }
    }
    return std::nullopt;
}

/// A piece that may not move is lifted too, while the message says why it will go back.
std::optional<Piece> PlayPage::grab(ElementId element) {
    const bool isInHand = element.kind == ElementKind::Hand;
    if (match_ == nullptr || match_->outcome() != Outcome::Open || session_.isPlaying() ||
        (!isInHand && match_->board().stack(element).empty())) {
        return std::nullopt;
    }
    if (!match_->drafts()) {
        return pieceThatMovesFrom(element);
    }
    Piece piece = isInHand ? Piece{PieceKind(element.index), element.part}
                           : match_->board().stack(element).back();
    if (draft_.held == element) {
        return piece;
    }
    putBackHeldPiece();
    std::vector<ElementId> clicks = draft_.clicks;
    clicks.push_back(element);
    const Result<Draft> lifted = match_->draft(clicks);
    if (lifted && lifted->held != element) {
        return std::nullopt;
    }
    extendDraft(element);
    return piece;
}

void PlayPage::dragFromHand(ElementId element, QPointF place) {
    if (const std::optional<Piece> piece = grab(element)) {
        canvas()->dragPiece(*piece, element, canvas()->mapFromGlobal(place));
    }
}

void PlayPage::drop(ElementId from, std::optional<ElementId> to) {
    if (match_ == nullptr || to == from || (match_->drafts() && draft_.held != from)) {
        return;
    }
    if (to) {
        const QScopedValueRollback dropping(isDrop_, true);
        handleClick(panes_->last(), *to);
    }
    if (match_ != nullptr) {
        putBackHeldPiece();
    }
}

void PlayPage::findRoute(ElementId element) {
    router_.start(
        {},
        [game = &model().game(), board = match_->board(), element](JobContext&) {
            return guarded([&] {
                return orRefuse(orRefuse(game->start(board, Depiction::Off))->approach(element));
            });
        },
        [this](const Result<Line>& moves) {
            moves ? makeMoves(panes_->last(), *moves) : say(translated(moves.error().cause), "bad");
        });
}

void PlayPage::pointAtMove(const std::string& move) {
    const std::optional<MoveOption> option =
        match_ == nullptr || move.empty() ? std::nullopt : match_->option(move);
    BoardView& view = panes_->view(panes_->last());
    view.overlay().trails.clear();
    Trail trail = option ? option->clicks : Trail();
    std::erase_if(trail, [](ElementId element) { return element.kind > ElementKind::Edge; });
    if (trail.size() == 1 || trail.size() == 2) {
        view.overlay().trails = {{trail, 0, NumberedTrail::Standing::OneOfMany}};
    }
    view.update();
}

void PlayPage::showMenu(std::optional<ElementId> element, QPoint place) {
    constexpr int mostMoves = 12;
    if (match_ == nullptr) {
        return;
    }
    QMenu* menu = makeContextMenu(this);
    for (const MoveOption& option : match_->options()) {
        if (element && std::ranges::count(option.clicks, *element) > 0 &&
            menu->actions().size() < mostMoves) {
            menu->addAction(asButtonText(translated(session_.labelOf(option))), this,
                            [this, move = option.text] { makeMoves(panes_->last(), {move}); });
        }
    }
    menu->addSeparator();
    for (QAction* action :
         {menu->addAction(tr("Take Back"), this, &PlayPage::takeBack),
          menu->addAction(tr("Back to the Start"), this, [this] { session_.goTo(MoveNode()); })}) {
        action->setEnabled(!match_->line().empty());
    }
    menu->addAction(tr("Draw on This Position"), this, &PlayPage::adoptPosition);
    menu->popup(place);
}

}  // namespace gadgetry
