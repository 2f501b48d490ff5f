#pragma once

#include <optional>

#include <QLabel>
#include <QPushButton>

#include "core/trace/chain_play.hpp"
#include "widgets/canvas/hand_tray.hpp"
#include "widgets/canvas/lens_bar.hpp"
#include "widgets/document/play_session.hpp"
#include "widgets/engine/engine.hpp"
#include "widgets/page/page.hpp"
#include "widgets/play/choice_bar.hpp"
#include "widgets/play/clock_bar.hpp"
#include "widgets/play/move_list.hpp"
#include "widgets/reduction/stage_panes.hpp"

namespace gadgetry {

/// Playing the board, with the stages that it was reduced from playing along.
class PlayPage final : public Page {
    Q_OBJECT

public:
    PlayPage(DocumentModel& model, PlaySession& session, Engine& engine);

    Canvas* canvas() const override { return panes_->canvas(panes_->last()); }

    Figure figure() const override;

    bool supports(EditCommand command) const override;
    void perform(EditCommand command) override;

    /// The way that a click asks for is still being looked for.
    bool isRouting() const { return router_.running(); }

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void addSidePanel();
    void addHistory();
    void takeBack();
    void adoptPosition();
    void showMenu(std::optional<ElementId> element, QPoint place);
    void showLastMove();
    void pointAtMove(const std::string& move);
    bool isFreePlay() const;
    void toggleFreePlay();
    void attach();
    void detach();

    void showPosition(int milliseconds);
    void follow(LinkId link, ElementId element);
    void showEarlierStages();

    bool showsOnlyValues(LinkId link) const { return link.value < countOf(earlyFormulas_); }

    void showMoves();
    void addTargets(LinkId link, const std::vector<MoveOption>& options);
    void showDraft(Overlay& overlay) const;
    void showChoices(const std::vector<MoveOption>& options);
    void addChoice(const MoveOption& option);
    void showHint();
    void showSensibleMoves();
    void showCommentary();
    void pointAt(LinkId link, std::optional<ElementId> element);
    void showStatus();
    void say(const QString& text, const char* role);

    /// The match that a pane shows, if moves can be made in it now.
    const Match* playableIn(LinkId link) const;
    void handleClick(LinkId link, ElementId element);
    void findRoute(ElementId element);
    /// The piece that a drag from there takes along, if any.
    std::optional<Piece> grab(ElementId element);
    std::optional<Piece> pieceThatMovesFrom(ElementId element);
    void dragFromHand(ElementId element, QPointF place);
    void drop(ElementId from, std::optional<ElementId> to);
    void putBackHeldPiece();
    void clearDraft();
    void extendDraft(ElementId element);
    void makeMoves(LinkId link, const Line& moves);

    PlaySession& session_;
    Engine& engine_;
    /// Null while the page is not attached to one.
    Match* match_ = nullptr;
    std::optional<ChainPlay> chainPlay_;
    bool onLine_ = true;
    /// The move that is about to be shown was made on the board itself.
    bool isUsersMove_ = false;
    /// What the engine said of its moves, which stays up until the user acts.
    QString remark_;
    /// The move that the user is putting together.
    Draft draft_;
    /// The formulas before the anchor, with the values that play has given. So is an anchor that is
    /// no CNF, since its match is played on a conversion.
    std::vector<Board> earlyFormulas_;

    StagePanes* panes_;
    QLabel* message_;
    QHBoxLayout* choices_;
    QLabel* turn_;
    QLabel* status_;
    MoveList* moves_;
    ChoiceBar* sourceChoices_;
    QPushButton* aim_ = nullptr;
    /// Null for a game without a clock.
    ClockBar* clock_ = nullptr;
    LensBar* lenses_;
    HandTray* hands_ = new HandTray;
    std::optional<Commentary> commentary_;
    /// The piece is in its new place already, and must not slide there again.
    bool isDrop_ = false;
    /// A line has been deleted, promoted or commented on since play last moved.
    bool hasJustEditedMoves_ = false;
    JobRunner router_;
};

}  // namespace gadgetry
