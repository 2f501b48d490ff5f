#include "widgets/home/game_card.hpp"

#include <QMenu>

#include "core/game/abilities.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/examples.hpp"
#include "widgets/common/text.hpp"
#include "widgets/formula/formula_view.hpp"
#include "widgets/home/hardness_names.hpp"

namespace gadgetry {
namespace {

/// The default route that ends in this game or, for a source, the first that starts from it.
const Route* showpieceFor(const Catalog& catalog, const Game& game) {
    const auto& routes = catalog.routes();
    const Descriptor& described = game.descriptor();
    auto found = std::ranges::find(routes, described.id, &Route::targetGame);
    if (found == routes.end() || described.board == BoardKind::Formula ||
        found->get().source().descriptor().hardness < described.hardness) {
        found = std::ranges::find(routes, described.id, &Route::sourceGame);
    }
    if (found == routes.end()) {
        return nullptr;
    }
    // A source that reads another's files takes only some of them, and users type any.
    const auto wider = std::ranges::find_if(routes, [&](const Route& other) {
        return &other.target() == &game && other.sourceGame != found->get().sourceGame &&
               startsFrom(*found, other.sourceGame);
    });
    if (wider != routes.end()) {
        return &wider->get();
    }
    // Of two routes between the same games, the catalog lists the one that matters first.
    const Route& chosen = *found;
    const auto reverse = std::find_if(routes.begin(), found, [&](const Route& other) {
        return &other.source() == &chosen.target() && &other.target() == &chosen.source();
    });
    return &reverse->get();
}

Document firstExampleOf(const Catalog& catalog, const Game& game) {
    const std::vector<Document> examples = examplesOf(catalog, game);
    return examples.empty() ? Document{&game, game.blank()} : examples.front();
}

}  // namespace

GameCard::GameCard(const Catalog& catalog, const Game& game)
    : game_(game),
      route_(showpieceFor(catalog, game)),
      example_(firstExampleOf(catalog, game)),
      match_(orRefuse(game.start(example_.board, Depiction::On))) {
    const Descriptor& described = game.descriptor();
    setObjectName(QString::fromStdString("card " + described.id));
    setProperty("role", "card");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 10);
    layout->setSpacing(4);
    layout->addWidget(makeThumbnail());
    layout->addWidget(makeLabel(translated(described.name), "strong"));
    layout->addWidget(makeLabel(translated(described.summary)));
    layout->addStretch();
    layout->addWidget(makeLabel(QString::fromStdString(described.citation), "small"));
    layout->addLayout(makeButtons());

    timer_.setInterval(described.controls.empty() ? 800 : 170);
    connect(&timer_, &QTimer::timeout, this, &GameCard::advance);
    solver_.start(
        {.seconds = 1},
        [&game, board = example_.board](JobContext& job) {
            return game.solve(board, {.certificate = false}, job.budget);
        },
        [this](Result<Verdict> verdict) { line_ = verdict ? verdict->line : Line(); });
}

QWidget* GameCard::makeThumbnail() {
    if (example_.board.kind() == BoardKind::Formula) {
        view_ = new FormulaView(20, Qt::AlignCenter);
        view_->setAttribute(Qt::WA_TransparentForMouseEvents);
    } else {
        auto* canvas = new Canvas;
        canvas->makePassive();
        canvas->setMinimumSize(100, 60);
        view_ = canvas;
    }
    view_->setBoard(&match_->board(), &game_.descriptor().palette);
    auto* frame = new QFrame;
    frame->setProperty("role", "thumbnail");
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(view_);
    return thumbnail_ = frame;
}

QString GameCard::searchText() const {
    const Descriptor& described = game_.descriptor();
    return QStringList{translated(described.name), translated(described.summary),
                       QString::fromStdString(described.id + " " + described.citation),
                       nameOf(described.hardness)}
        .join(' ');
}

QLayout* GameCard::makeButtons() {
    auto* row = new QHBoxLayout;
    row->addWidget(
        makeButton("play", tr("Play"), this, [this] { emit opened(example_, Mode::Play); }));
    row->addWidget(makeButton("draw", tr("Draw"), this,
                              [this] { emit opened({&game_, game_.blank()}, Mode::Draw); }));
    if (route_ != nullptr) {
        QPushButton* watch =
            makeButton("watch", tr("Watch"), this, [this] { emit routeChosen(route_); });
        watch->setProperty("role", "primary");
        watch->setToolTip(tr("See a reduction build its board, gadget by gadget"));
        row->addWidget(watch);
    }
    return row;
}

void GameCard::advance() {
    constexpr int restMilliseconds = 1800;
    if (visibleRegion().isEmpty()) {
        return;
    }
    const std::size_t played = match_->line().size();
    if (played < line_.size() && match_->play(line_[played])) {
        if (auto* canvas = qobject_cast<Canvas*>(view_)) {
            canvas->animate(match_->lastPatch(), std::min(timer_.interval(), 300));
        }
    } else if (++rest_ * timer_.interval() > restMilliseconds) {
        rest_ = 0;
        while (!match_->line().empty()) {
            match_->undo();
        }
    }
    view_->refresh();
}

void GameCard::showEvent(QShowEvent* /*event*/) {
    timer_.start();
}

void GameCard::hideEvent(QHideEvent* /*event*/) {
    timer_.stop();
}

void GameCard::resizeEvent(QResizeEvent* /*event*/) {
    thumbnail_->setFixedHeight(width() / 2);
}

void addRuleTemplates(QMenu& menu, const Catalog& catalog,
                      const std::function<void(const Document&)>& open) {
    const auto found = std::ranges::find_if(
        catalog.games(), [](const Game* game) { return game->ability<RuleText>() != nullptr; });
    if (found == catalog.games().end()) {
        return;
    }
    for (const RuleTemplate& start : (*found)->ability<RuleText>()->templates()) {
        menu.addAction(asButtonText(translated(start.name)), &menu, [open, game = start.game] {
            open({game, game->ability<RuleText>()->level(0)});
        });
    }
}

bool hasOpening(const Game& game) {
    return game.ability<MidGameDrawing>() != nullptr && game.ability<RuleText>() == nullptr;
}

}  // namespace gadgetry
