#include "widgets/play/play_page.hpp"

#include "core/board/formula_board.hpp"
#include "core/game/narration.hpp"
#include "widgets/canvas/marks.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/play/player_chooser.hpp"

namespace gadgetry {
namespace {

/// Where play is: the piece that moved last or, at the start, the one that will.
std::optional<ElementId> focusOf(const Match& match, const Descriptor& game) {
    // With a clock, much moves that the player does not steer.
    if (game.tickMilliseconds > 0) {
        const std::vector<PieceEntry>& pieces = game.palette.pieces;
        const auto avatar = std::ranges::find(pieces, Supply::ExactlyOne, &PieceEntry::supply);
        if (avatar != pieces.end()) {
            return match.board().find(PieceKind(static_cast<int>(avatar - pieces.begin())));
        }
        const std::vector<MoveOption> options = match.options();
        return options.empty() || options.back().clicks.empty()
                   ? std::nullopt
                   : std::optional(options.back().clicks.front());
    }
    const std::vector<Patch::Motion> motions =
        match.line().empty() ? std::vector<Patch::Motion>() : match.lastPatch().motions();
    if (!motions.empty()) {
        return motions.back().to;
    }
    if (const auto edge = match.line().empty() ? std::nullopt : match.lastPatch().changedEdge()) {
        return match.board().edges().contains(*edge) ? edge : std::nullopt;
    }

    if (const std::optional<ElementId> arrival =
            match.line().empty() ? std::nullopt : match.lastPatch().changedCell()) {
        return arrival;
    }
    const std::vector<MoveOption> options = match.options();
    return options.empty() || options.front().clicks.empty()
               ? std::nullopt
               : std::optional(options.front().clicks.front());
}

/// What has ended the game, if its last move shows that.
Consequence endingOf(const Match& match, const Game& game) {
    const auto* narration = game.ability<Narration>();
    return narration != nullptr && match.outcome() != Outcome::Open && !match.line().empty()
               ? narration->consequenceOfLastMove(match, {})
               : Consequence();
}

}  // namespace

PlayPage::PlayPage(DocumentModel& model, PlaySession& session, Engine& engine)
    : Page(model),
      session_(session),
      engine_(engine),
      panes_(new StagePanes),
      message_(makeLabel()),
      choices_(new QHBoxLayout),
      turn_(makeLabel({}, "headline")),
      status_(makeLabel({}, "muted")),
      moves_(new MoveList(model.game(), session, engine)),
      sourceChoices_(new ChoiceBar(model.game().descriptor(), session, engine)),
      lenses_(new LensBar(model.game())) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Play"));
    addBar(mainLayout())->addWidget(lenses_);
    lenses_->parentWidget()->setVisible(!lensesOf(model.game()).empty());
    mainLayout()->addWidget(panes_, 1);
    addBar(mainLayout())->addWidget(hands_);
    hands_->parentWidget()->hide();
    connect(hands_, &HandTray::clicked, this,
            [this](ElementId element) { handleClick(panes_->last(), element); });
    connect(hands_, &HandTray::dragged, this, &PlayPage::dragFromHand);
    connect(hands_, &HandTray::dropped, this,
            [this](QPointF place) { canvas()->dropPiece(canvas()->mapFromGlobal(place)); });
    connect(&model, &DocumentModel::movesEdited, this, [this] { hasJustEditedMoves_ = true; });
    connect(panes_, &StagePanes::hovered, this, &PlayPage::pointAt);
    addBar(mainLayout())->addWidget(sourceChoices_);
    sourceChoices_->parentWidget()->hide();
    connect(sourceChoices_, &ChoiceBar::found, this, &PlayPage::showSensibleMoves);
    connect(sourceChoices_, &ChoiceBar::used, this, [this] {
        engine_.yieldToUser();
        remark_.clear();
        setFocus();
    });
    QHBoxLayout* bar = addBar(mainLayout());
    bar->addWidget(message_, 1);
    bar->addLayout(choices_);
    message_->setObjectName("playMessage");
    message_->setFixedHeight(3 * message_->fontMetrics().lineSpacing());
    addSidePanel();
    panes_->showSingle(model.board().kind());

    const auto reattach = [this] {
        detach();
        if (isVisible()) {
            attach();
        }
    };
    connect(&session, &PlaySession::ended, this, &PlayPage::detach);
    connect(&model, &DocumentModel::edited, this, reattach);
    connect(&model, &DocumentModel::replaced, this, reattach);
    connect(&session, &PlaySession::moved, this, &PlayPage::showPosition);
    connect(&session, &PlaySession::refused, this,
            [this](const Message& reason) { say(translated(reason), "bad"); });
    connect(&engine, &Engine::playersChanged, this, &PlayPage::showMoves);
    connect(&engine, &Engine::marksChanged, this, &PlayPage::showMoves);
    connect(&engine, &Engine::hintChanged, this, &PlayPage::showHint);
    connect(&engine, &Engine::remarked, this,
            [this](const Message& remark) { say(remark_ = translated(remark), "accent"); });
    connect(panes_, &StagePanes::clicked, this, &PlayPage::handleClick);
}

void PlayPage::addSidePanel() {
    turn_->setObjectName("turn");
    if (!model().game().descriptor().isPuzzle()) {
        sideLayout()->addWidget(new PlayerChooser(model(), engine_));
    }
    if (model().game().ability<FreePlay>() != nullptr) {
        sideLayout()->addWidget(aim_ = makeButton("aim", {}, this, [this] { toggleFreePlay(); }));
    }
    if (model().game().descriptor().tickMilliseconds > 0) {
        // Above the status, whose height changes, so that the buttons stay put.
        sideLayout()->addWidget(clock_ = new ClockBar(model().game().descriptor(), session_));
        connect(clock_, &ClockBar::used, this, [this] {
            engine_.yieldToUser();
            setFocus();
        });
    }
    sideLayout()->addWidget(turn_);
    sideLayout()->addWidget(status_);

    QLabel* movesHeading = makeLabel(tr("Legal moves"), "section");
    sideLayout()->addWidget(movesHeading);
    sideLayout()->addWidget(moves_, 1);
    if (!model().game().descriptor().controls.empty() || clock_ != nullptr) {
        movesHeading->hide();
        moves_->hide();
    }
    addHistory();
    connect(moves_, &MoveList::pointedAt, this, &PlayPage::pointAtMove);
    connect(moves_, &MoveList::chosen, this,
            [this](const std::string& move) { makeMoves(panes_->last(), {move}); });
}

bool PlayPage::isFreePlay() const {
    const auto* freePlay = model().game().ability<FreePlay>();
    return freePlay != nullptr && model().board().setting(freePlay->freePlaySetting()) == 1;
}

void PlayPage::toggleFreePlay() {
    const FreePlay& freePlay = *model().game().ability<FreePlay>();
    const bool aiming = isFreePlay();
    const Board reached = match_ != nullptr ? match_->board() : model().board();
    model().edit(aim_->text(), [&](BoardEdit& edit) {
        edit.setSetting(freePlay.freePlaySetting(), aiming ? std::nullopt : std::optional(1));
        freePlay.aimAt(edit, aiming ? reached : edit.board());
    });
}

Figure PlayPage::figure() const {
    return match_ == nullptr
               ? Page::figure()
               : Figure{match_->board(),
                        canvas() == nullptr ? &model().palette() : canvas()->shownPalette()};
}

void PlayPage::showEvent(QShowEvent* /*event*/) {
    if (match_ == nullptr) {
        attach();
    }
}

void PlayPage::detach() {
    router_.cancel();
    for (LinkId link; link <= panes_->last(); ++link.value) {
        panes_->view(link).setBoard(nullptr, nullptr);
    }
    lenses_->look(nullptr);
    match_ = nullptr;
    chainPlay_.reset();
    sourceChoices_->setChain(nullptr);
    earlyFormulas_.clear();
    draft_ = {};
}

void PlayPage::attach() {
    if (aim_ != nullptr) {
        aim_->setText(isFreePlay() ? tr("Make this the target") : tr("Choose a target by playing"));
    }
    Match* match = session_.match();
    const std::shared_ptr<const Chain>& chain = model().chain();
    const bool linked =
        match != nullptr && model().followsChain() && chain->links.back().stage.guide;
    if (linked) {
        panes_->showChain(chain);
    } else {
        panes_->showSingle(model().board().kind());
    }
    panes_->view(panes_->last())
        .setBoard(match != nullptr ? &match->board() : &model().board(), &model().palette());
    if (linked) {
        const ChainPlay& play = chainPlay_.emplace(chain);
        const std::shared_ptr<const Formula>& anchor =
            (*chain)[play.anchor()].stage.board.formula();
        earlyFormulas_.assign(play.anchor().value + (anchor && anchor->cnf() == nullptr ? 1 : 0),
                              Board());
        for (LinkId link; link <= panes_->last(); ++link.value) {
            if (link == panes_->last()) {
                break;
            }
            panes_->view(link).overlay().schematic = {(*chain)[link].schematic};
            if (showsOnlyValues(link)) {
                earlyFormulas_[link.value] = (*chain)[link].stage.board;
            }
            panes_->view(link).setBoard(
                showsOnlyValues(link) ? &earlyFormulas_[link.value] : &play.match(link).board(),
                &(*chain)[link].game->descriptor().palette);
        }
    }
    // A node that has been dragged elsewhere is no longer in its part.
    if (model().followsChain() && looksAlike(chain->result(), model().board())) {
        panes_->view(panes_->last()).overlay().schematic = {chain->links.back().schematic};
    }
    panes_->enlarge(panes_->last());
    if (Canvas* drawn = canvas()) {
        drawn->overlay().parts = model().document().parts;
        drawn->setGrabber([this](ElementId element) { return grab(element); });
        connect(drawn, &Canvas::dropped, this, &PlayPage::drop, Qt::UniqueConnection);
        connect(drawn, &Canvas::menuRequested, this, &PlayPage::showMenu, Qt::UniqueConnection);
    }
    emit canvasReplaced();
    hands_->parentWidget()->setVisible(hands_->arrangeFor(model().board(), model().palette()));
    sourceChoices_->setChain(linked ? chain : nullptr);
    sourceChoices_->parentWidget()->setVisible(linked);
    match_ = match;
    if (match != nullptr) {
        showPosition(0);
        return;
    }
    turn_->setText(tr("Not playable yet"));
    status_->setText(tr("Choose Draw to mend it."));
    moves_->showMovesOf(nullptr);
    clearLayout(choices_);
    say(translated(session_.whyNot()), "bad");
}

void PlayPage::showPosition(int milliseconds) {
    if (match_ == nullptr) {
        return;
    }
    router_.cancel();
    hasJustEditedMoves_ = false;
    if (milliseconds == 0) {
        remark_.clear();
    }
    for (LinkId link; link <= panes_->last(); ++link.value) {
        panes_->view(link).overlay().lit.clear();
    }
    panes_->ruler().setTurn(countOf(match_->line()) / 2 + 1);
    clearDraft();
    showEarlierStages();
    showCommentary();
    lenses_->look(canvas(), match_->line().empty() ? Patch() : match_->lastPatch());
    moves_->showMovesOf(match_);
    sourceChoices_->refresh();
    showMoves();
    showHint();
    showStatus();
    showLastMove();
    panes_->refresh();
    if (Canvas* drawn = canvas()) {
        drawn->animate(milliseconds > 0 && !isDrop_ ? match_->lastPatch() : Patch(), milliseconds);
    }
    for (LinkId link = chainPlay_ ? chainPlay_->anchor() : panes_->last(); link <= panes_->last();
         ++link.value) {
        const std::optional<ElementId> focus =
            link == panes_->last() || !chainPlay_
                ? focusOf(*match_, model().game().descriptor())
                : focusOf(chainPlay_->match(link), (*model().chain())[link].game->descriptor());
        // Where the turns are handed out, play is in many places at once.
        // And before the first move on a hex board, no piece is the one to look at.
        const bool undecided = link == panes_->last() && match_->line().empty() &&
                               match_->board().kind() == BoardKind::Hex;
        panes_->view(link).overlay().token = undecided ? std::nullopt : focus;
        if (focus && !undecided && (link != panes_->last() || panes_->ruler().isHidden())) {
            follow(link, *focus);
        }
    }
    const Consequence ending = endingOf(*match_, model().game());
    panes_->view(panes_->last()).overlay().witness =
        Selection(ending.elements.begin(), ending.elements.end());
    if (!ending.elements.empty()) {
        follow(panes_->last(), ending.elements.front());
    } else if (canvas() != nullptr && match_->outcome() != Outcome::Open && chainPlay_ &&
               milliseconds > 0) {
        canvas()->fit();
    }
    isUsersMove_ = false;
}

/// On a schematic the token shows where play is. Who moves by hand needs the pieces, though.
void PlayPage::follow(LinkId link, ElementId element) {
    const Canvas* drawn = panes_->canvas(link);
    const bool needsPieces = isUsersMove_ || (clock_ != nullptr && !match_->line().empty());
    if (drawn == nullptr || !drawn->isOverview() || (needsPieces && link == panes_->last())) {
        panes_->view(link).reveal(element);
    }
}

void PlayPage::showSensibleMoves() {
    const Line& moves = sourceChoices_->sensibleMoves();
    moves_->putFirst(moves);
    const std::optional<MoveOption> first =
        moves.empty() ? std::nullopt : match_->option(moves.front());
    if (sourceChoices_->isAtChoice() && first && !first->clicks.empty() &&
        !match_->line().empty()) {
        follow(panes_->last(), first->clicks.front());
    }
}

void PlayPage::showCommentary() {
    commentary_ =
        chainPlay_ ? model().chain()->links.back().stage.guide->comment(*match_) : std::nullopt;
    Overlay& overlay = panes_->view(panes_->last()).overlay();
    overlay.protocol.clear();
    if (commentary_) {
        overlay.protocol = {
            {msg("play", "The standing threat"), Tone::Alarm, "!", commentary_->threats},
            {msg("play", "A reply that saves"), Tone::Good, "✓", commentary_->replies}};
    }
}

void PlayPage::pointAt(LinkId link, std::optional<ElementId> element) {
    if (link == panes_->last()) {
        const auto next =
            std::ranges::find(draft_.next, element.value_or(ElementId()), &Draft::Next::element);
        lenses_->pointAt(element,
                         element && draft_.held && next != draft_.next.end() ? next->move : "");
    }
}

void PlayPage::showEarlierStages() {
    onLine_ = !chainPlay_ || chainPlay_->mirror(*match_);
    if (!chainPlay_) {
        return;
    }
    const Board& anchor = chainPlay_->match(chainPlay_->anchor()).board();
    for (int link = 0; link < countOf(earlyFormulas_); ++link) {
        Board& early = earlyFormulas_[link] = model().chain()->links[link].stage.board;
        for (const auto& [element, stack] : anchor.stacks()) {
            if (element.kind == ElementKind::Variable &&
                element.index <= early.formula()->variableCount()) {
                early.setStack(element, stack);
            }
        }
    }
}

const Match* PlayPage::playableIn(LinkId link) const {
    if (link == panes_->last()) {
        return match_;
    }
    if (!chainPlay_ || !onLine_ || match_->outcome() != Outcome::Open) {
        return nullptr;
    }
    const LinkId played = std::max(link, chainPlay_->anchor());
    if (!chainPlay_->accepts(played)) {
        return nullptr;
    }
    // A side that the engine plays is not the user's to move, in any pane.
    const Match& earlier = chainPlay_->match(played);
    return engine_.player(earlier.toMove()) == Player::Human ? &earlier : nullptr;
}

void PlayPage::showHint() {
    if (match_ == nullptr) {
        return;
    }
    std::vector<ElementId>& lit = panes_->view(panes_->last()).overlay().hint;
    lit.clear();
    int played = 0;
    for (const std::string& move : engine_.hint()) {
        const std::optional<MoveOption> option = match_->option(move);
        if (!option || !match_->play(move)) {
            break;
        }
        lit.insert(lit.end(), option->clicks.begin(), option->clicks.end());
        ++played;
    }
    for (; played > 0; --played) {
        match_->undo();
    }
    panes_->view(panes_->last()).update();
    hands_->showHands(match_->board(), panes_->view(panes_->last()).overlay());
}

void PlayPage::showStatus() {
    const Descriptor& game = model().game().descriptor();
    const Outcome outcome = match_->outcome();
    // The engine's remark takes the line under the board, and must not hide the protocol.
    const QString protocol =
        commentary_ && !remark_.isEmpty() ? translated(commentary_->text) : QString();
    status_->setText((translated(match_->status()) + "\n" + protocol).trimmed());
    status_->setVisible(!status_->text().isEmpty());
    if (outcome == Outcome::Open) {
        const QString count = clock_ != nullptr ? tr("Tick %L1") : tr("Moves: %L1");
        turn_->setText(game.isPuzzle()
                           ? count.arg(match_->line().size())
                           : tr("%1 to move").arg(translated(game.side(match_->toMove()).name)));
        if (!remark_.isEmpty()) {
            say(remark_, "accent");
        } else if (!draft_.prompt.empty()) {
            say(translated(draft_.prompt), "muted");
        } else if (commentary_) {
            say(translated(commentary_->text), commentary_->threats.empty() ? "accent" : "warning");
        } else if (!onLine_) {
            say(tr("This play has left the construction, so the earlier stages wait. The engine "
                   "takes over from the source's strategy."),
                "warning");
        } else {
            say(translated(game.rules), "muted");
        }
        return;
    }
    const QString ending =
        outcome == Outcome::Draw
            ? tr("A draw.")
            : translated(
                  game.side(outcome == Outcome::FirstWins ? Side::First : Side::Second).hasWon);
    turn_->setText(ending);
    say((translated(endingOf(*match_, model().game()).text) + " " + ending).trimmed(),
        game.isPuzzle() && outcome != Outcome::FirstWins ? "bad" : "victory");
}

void PlayPage::say(const QString& text, const char* role) {
    message_->setText(text);
    setRole(message_, role);
}

}  // namespace gadgetry
