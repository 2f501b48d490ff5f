#include "widgets/workspace/workspace.hpp"

#include <QSettings>

#include "widgets/common/controls.hpp"
#include "widgets/editors/board_editor.hpp"
#include "widgets/play/play_page.hpp"

namespace gadgetry {
namespace {

constexpr const char* splitterKey = "layout/panels";

}  // namespace

Workspace::Workspace(Document document, Mode mode)
    : model_(std::move(document)),
      session_(model_),
      engine_(model_, session_),
      mode_(mode),
      splitter_(new QSplitter),
      sides_(new QStackedWidget),
      middles_(new QStackedWidget),
      panelArea_(scrolling(new QWidget)),
      watch_(new WatchPage(model_)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(splitter_, 1);
    sides_->setProperty("role", "panel");
    panelArea_->setProperty("role", "panel");
    sides_->setMinimumWidth(236);
    panelArea_->setMinimumWidth(256);
    splitter_->addWidget(sides_);
    splitter_->addWidget(middles_);
    splitter_->addWidget(panelArea_);
    splitter_->setStretchFactor(1, 1);
    splitter_->setCollapsible(1, false);
    splitter_->setSizes({236, 780, 262});

    connect(splitter_, &QSplitter::splitterMoved, this,
            [this] { QSettings().setValue(splitterKey, splitter_->saveState()); });
    connect(&model_, &DocumentModel::gameChanged, this, &Workspace::buildForGame);
    connect(&engine_, &Engine::needsPlay, this, [this] { setMode(Mode::Play); });
    connect(watch_, &WatchPage::routeChosen, this, &Workspace::routeChosen);
    install(Mode::Watch, watch_);
    buildForGame();
}

/// The pages refer to the members, so they must go first.
Workspace::~Workspace() {
    delete panelArea_;
    for (const Page* page : pages_) {
        delete page;
    }
}

void Workspace::install(Mode mode, Page* page) {
    delete std::exchange(pages_[static_cast<std::size_t>(mode)], page);
    sides_->addWidget(page->side());
    middles_->addWidget(page);
}

void Workspace::buildForGame() {
    install(Mode::Draw, makeEditor(model_));
    install(Mode::Play, new PlayPage(model_, session_, engine_));
    for (const Side side : {Side::First, Side::Second}) {
        engine_.setPlayer(side, Player::Human);
    }
    engine_.setMarking(false);
    panelArea_->setWidget(panel_ = new EnginePanel(model_, engine_));
    panel_->setAutoFillBackground(false);
    connect(panel_, &EnginePanel::lineChosen, this, [this](const Line& line) {
        setMode(Mode::Play);
        session_.goTo(line);
    });
    showPage();
}

void Workspace::setMode(Mode mode) {
    if (std::exchange(mode_, mode) == mode) {
        return;
    }
    showPage();
    page().setFocus();
}

void Workspace::showPage() {
    model_.cancelStroke();
    sides_->setCurrentWidget(page().side());
    middles_->setCurrentWidget(&page());
    engine_.setPlaying(mode_ == Mode::Play);
    emit pageChanged();
}

void Workspace::unfold(const Route& route) {
    watch_->playWhenBuilt();
    model_.reduce(route, model_.board());
    setMode(Mode::Watch);
}

void Workspace::showEvent(QShowEvent* /*event*/) {
    splitter_->restoreState(QSettings().value(splitterKey).toByteArray());
    page().setFocus();
}

}  // namespace gadgetry
