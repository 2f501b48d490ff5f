#include "widgets/home/home_page.hpp"

#include <QFileInfo>
#include <QMenu>

#include "widgets/common/controls.hpp"
#include "widgets/common/examples.hpp"
#include "widgets/common/text.hpp"
#include "widgets/home/game_card.hpp"
#include "widgets/home/lab_card.hpp"

namespace gadgetry {

namespace {

constexpr int cardsPerRow = 4;

}  // namespace

HomePage::HomePage(const Catalog& catalog, const std::vector<Lesson>& lessons)
    : catalog_(catalog), lessons_(lessons), cards_(new QGridLayout), recent_(new QHBoxLayout) {
    auto* column = new QWidget;
    column->setMaximumWidth(1640);
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(28, 16, 28, 16);
    layout->setSpacing(18);
    layout->addStretch(1);
    layout->addLayout(makeHeader());
    cards_->setSpacing(16);
    for (const Game* game : catalog.games()) {
        addGame(*game);
        // The lab closes the third row, where it is still found.
        if (cards_->count() + 1 == 3 * cardsPerRow && catalog.showpieceGadget() != nullptr) {
            addLab(*catalog.showpieceGadget());
        }
    }
    layout->addLayout(cards_);
    recent_->setSpacing(6);
    layout->addLayout(recent_);
    layout->addStretch(2);

    auto* centred = new QWidget;
    auto* row = new QHBoxLayout(centred);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(column);
    setWidget(centred);
    setWidgetResizable(true);
    setAccessibleName(tr("Gadgetry"));
    setFrameShape(QFrame::NoFrame);
}

void HomePage::addCard(QWidget* card) {
    cards_->setColumnStretch(cards_->count() % cardsPerRow, 1);
    cards_->addWidget(card, cards_->count() / cardsPerRow, cards_->count() % cardsPerRow);
}

void HomePage::addGame(const Game& game) {
    auto* card = new GameCard(catalog_, game);
    connect(card, &GameCard::opened, this, &HomePage::opened);
    connect(card, &GameCard::routeChosen, this, &HomePage::routeChosen);
    addCard(card);
}

void HomePage::addLab(const Gadget& shown) {
    auto* lab = new LabCard(shown);
    connect(lab, &LabCard::gadgetChosen, this,
            [this](const Gadget& gadget) { emit opened(documentOf(gadget), Mode::Draw); });
    connect(lab, &LabCard::libraryRequested, this, &HomePage::libraryRequested);
    connect(lab, &LabCard::completionRequested, this,
            [this] { emit opened(gadgetsToComplete(catalog_).front(), Mode::Draw); });
    addCard(lab);
}

QLayout* HomePage::makeHeader() {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/gadgetry.svg").pixmap({60, 60}, devicePixelRatioF()));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(makeLabel(tr("Gadgetry"), "title"));
    words->addWidget(
        makeLabel(tr("Hardness proofs for games that you can watch, play and check."), "lead"));
    auto* row = new QHBoxLayout;
    row->addWidget(logo);
    row->addLayout(words, 1);
    QPushButton* open =
        makeButton("open", tr("Open a file…"), this, [this] { emit browseRequested(); });

    row->addWidget(open);
    row->addWidget(
        makeButton("map", tr("Map of reductions"), this, [this] { emit mapRequested(); }));
    row->addWidget(makeLessonButton());
    QPushButton* tour = makeButton("tour", tr("Take the tour"), this,
                                   [this] { emit lessonChosen(lessons_.front()); });
    tour->setProperty("role", "primary");
    row->addWidget(tour);
    return row;
}

QWidget* HomePage::makeLessonButton() {
    QPushButton* button = makeButton("lessons", tr("Lessons"), this, [] {});
    auto* menu = new QMenu(button);
    for (const Lesson& lesson : lessons_) {
        menu->addAction(asButtonText(QString::fromStdString(lesson.title)), this,
                        [this, &lesson] { emit lessonChosen(lesson); });
    }
    button->setMenu(menu);
    return button;
}

void HomePage::setRecentFiles(const QStringList& paths) {
    constexpr int mostShown = 5;
    clearLayout(recent_);
    if (paths.empty()) {
        recent_->addWidget(
            makeLabel(tr("Start with Watch. Or drop a file on this window: a QDIMACS, DIMACS or "
                         "QCIR formula, a GraphML, DOT or graph6 graph, a Snowman level, a game of "
                         "Hive or a lesson."),
                      "muted"));
        return;
    }
    recent_->addWidget(makeLabel(tr("Recent"), "section"));
    for (const QString& path : paths.mid(0, mostShown)) {
        const QString name =
            fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 170);
        QPushButton* button =
            makeButton("recent", asButtonText(name), this, [this, path] { emit fileChosen(path); });
        button->setToolTip(asToolTip(path));
        recent_->addWidget(button);
    }
    recent_->addStretch();
}

}  // namespace gadgetry
