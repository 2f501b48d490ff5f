#include "widgets/reduction/route_chooser.hpp"

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/formula/formula_view.hpp"

namespace gadgetry {

namespace {

/// The formula that the routes would start from.
QWidget* makePreview(DocumentModel& model) {
    auto* view = new FormulaView(26, Qt::AlignCenter);
    QScrollArea* area = scrolling(view);
    area->setFixedHeight(150);
    const auto showFormula = [&model, view] { view->setBoard(&model.board(), &model.palette()); };
    QObject::connect(&model, &DocumentModel::edited, view, showFormula);
    showFormula();
    return area;
}

/// The routes that start from this game or, if there are none, those that lead to it.
std::vector<const Route*> routesOffered(const Catalog& catalog, const Game& game) {
    std::vector<const Route*> from;
    std::vector<const Route*> to;
    for (const Route& route : catalog.routes()) {
        if (route.sourceGame == game.descriptor().id) {
            from.push_back(&route);
        } else if (route.targetGame() == game.descriptor().id) {
            to.push_back(&route);
        }
    }
    return from.empty() ? to : from;
}

}  // namespace

RouteChooser::RouteChooser(DocumentModel& model) {
    const Game& game = model.game();
    const std::vector<const Route*> offered = routesOffered(model.catalog(), game);
    auto* column = new QWidget;
    column->setFixedWidth(480);
    auto* layout = new QVBoxLayout(column);
    auto* centred = new QVBoxLayout(this);
    centred->addStretch();
    if (model.board().kind() == BoardKind::Formula) {
        centred->addWidget(makePreview(model));
    }
    centred->addWidget(column, 0, Qt::AlignHCenter);
    centred->addStretch();

    if (offered.empty()) {
        layout->addWidget(makeLabel(tr("No reduction starts from this game"), "headline"));
        layout->addWidget(makeLabel(tr("Game ▸ Use This Board For makes it a board of another "
                                       "game. Or choose Watch on the Home page."),
                                    "muted"));
        return;
    }
    const bool startsHere = offered.front()->sourceGame == game.descriptor().id;
    layout->addWidget(makeLabel(
        startsHere ? tr("What shall it become?") : tr("This board was not built by a reduction"),
        "headline"));
    layout->addWidget(
        makeLabel(startsHere ? tr("The reduction opens in a new tab, and unfolds step by step.")
                             : tr("Watch one being built, in a new tab."),
                  "muted"));
    auto* grid = new QGridLayout;
    layout->addSpacing(10);
    layout->addLayout(grid);
    int placed = 0;
    for (const Route* route : offered) {
        QPushButton* button =
            makeButton(("route " + route->id).c_str(), asButtonText(translated(route->name)), this,
                       [this, route] { emit chosen(route); });
        button->setToolTip(asToolTip(QString::fromStdString(route->citation)));
        button->setMinimumHeight(36);
        if (placed == 0) {
            button->setProperty("role", "primary");
            grid->addWidget(button, 0, 0, 1, 2);
            ++placed;
        } else {
            grid->addWidget(button, placed / 2, placed % 2);
        }
        ++placed;
    }
}

}  // namespace gadgetry
