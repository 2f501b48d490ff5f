#include <QApplication>
#include <QFileInfo>
#include <QInputDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

#include "app/gui/languages.hpp"
#include "app/gui/main_window.hpp"
#include "app/gui/manual_dialog.hpp"
#include "core/catalog.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/examples.hpp"
#include "widgets/common/text.hpp"
#include "widgets/engine/limits_dialog.hpp"

namespace gadgetry {
namespace {

constexpr const char* themeKey = "view/theme";

QString menuText(const Message& message) {
    return asButtonText(translated(message));
}

/// Asked before any theme of ours replaces the desktop's palette.
bool desktopIsDark() {
    static const bool dark = QApplication::palette().window().color().lightness() < 128;
    return dark;
}

}  // namespace

void applySavedTheme(Audience audience) {
    const bool desktop = desktopIsDark();
    const QString choice = QSettings().value(themeKey, "system").toString();
    applyTheme(choice == "dark" || (choice != "light" && desktop) ? Theme::night() : Theme::light(),
               audience);
}

QAction* MainWindow::addCommand(QMenu* menu, const QString& text, const QKeySequence& shortcut,
                                const TabCommand& command, const TabTest& possible) {
    QAction* action = menu->addAction(text, shortcut, this, [this, command] {
        if (DocumentTab* tab = currentTab()) {
            command(*tab);
        }
    });
    commands_.emplace_back(action, possible);
    return action;
}

void MainWindow::updateCommands() {
    DocumentTab* tab = currentTab();
    for (const auto& [action, possible] : commands_) {
        action->setEnabled(tab != nullptr && (!possible || possible(*tab)));
    }
    undo_.setActiveStack(tab != nullptr ? &tab->model().undoStack() : nullptr);
    modeSwitch_->setEnabled(tab != nullptr);
    for (QAction* mode : modes_.actions()) {
        mode->setChecked(tab != nullptr &&
                         mode == modes_.actions().at(static_cast<int>(tab->mode())));
    }
    const LessonTab* lesson = currentLesson();
    for (QAction* action : fileCommands_) {
        action->setEnabled(tab != nullptr || lesson != nullptr);
    }
    if (lesson != nullptr || tab != nullptr) {
        setWindowTitle(tr("%1 – Gadgetry").arg(lesson != nullptr ? lesson->name() : tab->name()));
    } else {
        setWindowTitle(tr("Gadgetry"));
    }
    dressCurrentTab();
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    QMenu* fresh = menu->addMenu(tr("&New"));
    for (const Game* game : games()) {
        QAction* action = fresh->addAction(menuText(game->descriptor().name), this, [this, game] {
            openDocument({game, game->blank()}, Mode::Draw);
        });
        if (game == games().front()) {
            action->setShortcut(QKeySequence::New);
        }
    }
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::browse);
    menu->addAction(tr("Open from Clip&board"), QKeySequence("Ctrl+Shift+V"), this,
                    &MainWindow::openClipboard);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles()) {
            recent->addAction(asButtonText(QFileInfo(path).fileName()), this,
                              [this, path] { openFile(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* examples = menu->addMenu(tr("Open E&xample"));
    for (const Game* game : games()) {
        QMenu* ofGame = examples->addMenu(menuText(game->descriptor().name));
        for (const Document& example : examplesOf(*game)) {
            ofGame->addAction(asButtonText(titleOf(example)), this, [this, example] {
                openDocument(example, example.derivation ? Mode::Watch : Mode::Play);
            });
        }
    }
    examples->addSeparator();
    examples->addAction(asButtonText(titleOf(showpieceGadget())), this,
                        [this] { openGadget(showpieceGadget()); });
    addCommand(
        menu, tr("Open Another &Graph or Game of This File…"), {},
        [this](DocumentTab& tab) {
            bool accepted = false;
            const int index =
                QInputDialog::getInt(this, tr("Open Another"), tr("Index in the file, from 0:"), 1,
                                     0, std::numeric_limits<int>::max(), 1, &accepted);
            if (accepted) {
                openFile(tab.path(), index);
            }
        },
        [](DocumentTab& tab) {
            return (tab.model().board().kind() == BoardKind::Graph ||
                    tab.model().moves().isRecord()) &&
                   !tab.path().isEmpty() && !isDocumentPath(tab.path().toStdString());
        });
    menu->addSeparator();
    fileCommands_ = {menu->addAction(tr("&Save"), QKeySequence::Save, this,
                                     [this] {
                                         currentLesson() != nullptr ? currentLesson()->save()
                                                                    : currentTab()->save();
                                     }),
                     menu->addAction(tr("Save &As…"), QKeySequence("Ctrl+Shift+S"), this,
                                     [this] {
                                         currentLesson() != nullptr ? currentLesson()->saveAs()
                                                                    : currentTab()->saveAs();
                                     }),
                     menu->addAction(tr("&Export or Copy a Figure…"), QKeySequence("Ctrl+E"), this,
                                     &MainWindow::exportCurrent),
                     menu->addSeparator(),
                     menu->addAction(tr("&Close"), QKeySequence("Ctrl+W"), this,
                                     [this] { closeTab(tabs_->currentIndex()); })};
    menu->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = undo_.createUndoAction(this, tr("&Undo"));
    QAction* redo = undo_.createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu->addActions({undo, redo});
    const auto addEdit = [&](const QString& text, const QKeySequence& shortcut,
                             EditCommand command) {
        addCommand(
            menu, text, shortcut, [command](DocumentTab& tab) { tab.page().perform(command); },
            [command](DocumentTab& tab) { return tab.page().supports(command); });
    };
    menu->addSeparator();
    addEdit(tr("Cu&t"), QKeySequence::Cut, EditCommand::Cut);
    addEdit(tr("&Copy"), QKeySequence::Copy, EditCommand::Copy);
    addEdit(tr("&Paste"), QKeySequence::Paste, EditCommand::Paste);
    addEdit(tr("&Delete"), QKeySequence::Delete, EditCommand::Delete);
    addEdit(tr("Select &All"), QKeySequence::SelectAll, EditCommand::SelectAll);
    menu->addSeparator();
    addEdit(tr("R&otate"), QKeySequence("Ctrl+R"), EditCommand::Rotate);
    addEdit(tr("&Mirror"), QKeySequence("Ctrl+M"), EditCommand::Mirror);
    addEdit(tr("U&ntangle"), QKeySequence("Ctrl+U"), EditCommand::Untangle);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addAction(tr("&Home"), QKeySequence("Ctrl+H"), this,
                    [this] { tabs_->setCurrentIndex(0); });
    const auto addMode = [&](const QString& text, const char* shortcut, Mode mode) {
        modes_
            .addAction(addCommand(
                menu, text, QKeySequence(shortcut), [mode](DocumentTab& tab) { tab.setMode(mode); },
                [mode](DocumentTab& tab) {
                    return mode != Mode::Watch || !tab.model().isGadget();
                }))
            ->setCheckable(true);
    };
    addMode(tr("&Draw"), "Ctrl+1", Mode::Draw);
    addMode(tr("&Play"), "Ctrl+2", Mode::Play);
    addMode(tr("&Watch"), "Ctrl+3", Mode::Watch);
    menu->addSeparator();
    const auto addZoom = [&](const QString& text, const QKeySequence& shortcut,
                             const std::function<void(Canvas&)>& zoom) {
        return addCommand(
            menu, text, shortcut,
            [zoom](DocumentTab& tab) {
                if (Canvas* canvas = tab.page().canvas()) {
                    zoom(*canvas);
                }
            },
            [](DocumentTab& tab) { return tab.model().board().kind() != BoardKind::Formula; });
    };
    addZoom(tr("Zoom &In"), {}, &Canvas::zoomIn)
        ->setShortcuts({QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")});
    addZoom(tr("Zoom &Out"), QKeySequence::ZoomOut, &Canvas::zoomOut);
    addZoom(tr("Whole &Board"), QKeySequence("Ctrl+0"), &Canvas::fit);
    addCursorCommands(menu->addMenu(tr("Board &Cursor")));
    menu->addSeparator();
    auto* themes = new QActionGroup(this);
    const auto addTheme = [&](const QString& text, const QString& choice) {
        QAction* action = themes->addAction(menu->addAction(text, this, [this, choice] {
            QSettings().setValue(themeKey, choice);
            applySavedTheme(presenting_->isChecked() ? Audience::Hall : Audience::Desk);
        }));
        action->setCheckable(true);
        action->setChecked(QSettings().value(themeKey, "system") == choice);
    };
    addTheme(tr("&Light"), "light");
    addTheme(tr("Dar&k"), "dark");
    addTheme(tr("As the Desk&top"), "system");
    addLanguageMenu(menu);
    menu->addSeparator();
    menu->addAction(tr("&Full Screen"), QKeySequence("F11"), this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::addLanguageMenu(QMenu* parent) {
    QMenu* menu = parent->addMenu(tr("Lan&guage"));
    auto* group = new QActionGroup(this);
    std::vector<Language> offered = languages();
    offered.insert(offered.begin(), {{}, tr("As the System")});
    for (const Language& language : offered) {
        QAction* action =
            group->addAction(menu->addAction(language.name, this, [this, code = language.code] {
                saveLanguage(code);
                QMessageBox::information(
                    this, tr("Language"),
                    tr("The language changes when Gadgetry is started again."));
            }));
        action->setCheckable(true);
        action->setChecked(savedLanguage() == language.code);
    }
}

void MainWindow::addGameMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Game"));
    const auto isPuzzle = [](DocumentTab& tab) {
        return tab.model().game().descriptor().isPuzzle();
    };
    const auto isBoard = [](DocumentTab& tab) { return !tab.model().isGadget(); };
    addCommand(menu, tr("&Solve"), QKeySequence("F5"), &DocumentTab::solve, isBoard);
    addCommand(
        menu, tr("&Hint"), QKeySequence("F6"), [](DocumentTab& tab) { tab.engine().askForHint(); },
        isBoard);
    addCommand(
        menu, tr("&Move for Me"), QKeySequence("F7"), [](DocumentTab& tab) { tab.engine().move(); },
        [=](DocumentTab& tab) { return isBoard(tab) && !isPuzzle(tab); });
    addCommand(menu, tr("S&top"), QKeySequence("Shift+F5"), &DocumentTab::stop);
    menu->addAction(tr("Search &Limits…"), this, [this] { (new LimitsDialog(this))->open(); });
    menu->addSeparator();
    addCommand(
        menu, tr("&Draw on This Position"), {},
        [this](DocumentTab& tab) {
            if (const Match* match = tab.session().match()) {
                openDocument({&tab.model().game(), match->board()}, Mode::Draw);
            }
        },
        [](DocumentTab& tab) {
            return tab.mode() == Mode::Play && tab.model().board().kind() != BoardKind::Formula;
        });
    QMenu* others = menu->addMenu(tr("&Use This Board For"));
    for (const Game* game : games()) {
        addCommand(
            others, menuText(game->descriptor().name), {},
            [this, game](DocumentTab&) { useBoardFor(*game); },
            [game](DocumentTab& tab) {
                return game != &tab.model().game() &&
                       game->descriptor().board == BoardKind::Graph &&
                       tab.model().board().kind() == BoardKind::Graph;
            });
    }
}

void MainWindow::addReduceMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Reduce"));
    menu->addAction(tr("&Map of Reductions…"), QKeySequence("Ctrl+Shift+M"), this,
                    &MainWindow::openMap)
        ->setObjectName("mapOfReductions");
    menu->addSeparator();
    std::map<std::string, QMenu*> bySource;
    auto* broken = new QMenu(tr("&Broken on Purpose"), menu);
    for (const Route& route : routes()) {
        QMenu*& own = bySource[route.sourceGame];
        if (own == nullptr) {
            own = menu->addMenu(
                tr("%1 →").arg(menuText(findGame(route.sourceGame)->descriptor().name)));
        }
        (route.faulty ? broken : own)->addAction(menuText(route.name), this, [this, &route] {
            startRoute(&route);
        });
    }
    menu->addMenu(broken);
    menu->addSeparator();
    addCommand(menu, tr("&Test This Reduction…"), {}, &DocumentTab::testReduction,
               [](DocumentTab& tab) { return tab.model().document().derivation.has_value(); });
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Manual"), QKeySequence("F1"), this,
                    [this] { (new ManualDialog(this))->show(); });
    menu->addAction(tr("&About Gadgetry"), this, [this] {
        QMessageBox::about(this, tr("About Gadgetry"),
                           tr("Gadgetry %1 makes hardness proofs for games executable.\nIt is free "
                              "software under the MIT licence.")
                               .arg(GADGETRY_VERSION));
    });
}

QWidget* MainWindow::makeModeSwitch() {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(8, 2, 12, 4);
    row->setSpacing(2);
    for (QAction* mode : modes_.actions()) {
        auto* button = new QToolButton;
        button->setDefaultAction(mode);
        button->setProperty("role", "mode");
        row->addWidget(button);
    }
    return holder;
}

}  // namespace gadgetry
