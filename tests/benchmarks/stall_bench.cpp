// Seeded random input to a workspace, and the longest that any of it holds the GUI thread.

#include "tests/benchmarks/stall_bench.hpp"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QThread>
#include <QToolButton>

#include <benchmark/benchmark.h>

#include "core/base/random.hpp"
#include "core/catalog.hpp"
#include "core/document/examples.hpp"
#include "core/logic/random_formula.hpp"
#include "tests/support/fixtures.hpp"
#include "widgets/workspace/workspace.hpp"

namespace gadgetry::test {
namespace {

class RandomUser {
public:
    RandomUser(const Document& document, std::uint64_t seed)
        : workspace_(builtInCatalog(), document, Mode::Draw), random_(seed) {
        workspace_.resize(1280, 720);
        workspace_.show();
        workspace_.engine().playOpponent();
        while (workspace_.model().isBuilding()) {
            QCoreApplication::processEvents();
        }
        QCoreApplication::processEvents();
    }

    double longest() const { return longest_; }

    const std::string& culprit() const { return culprit_; }

    /// Play comes first, while the board is still valid and follows its source.
    void use(Mode mode, int actions) {
        timed("mode", [&] { workspace_.setMode(mode); });
        for (int action = 0; action < actions; ++action) {
            const int choice = random_.below(10);
            if (choice < 5) {
                useMouse();
            } else if (choice < 7) {
                mode == Mode::Play ? pressKey() : pressButton();
            } else {
                mode == Mode::Play ? askEngine() : runCommand();
            }
            idle();
        }
    }

private:
    void timed(const std::string& name, const std::function<void()>& work) {
        QElapsedTimer clock;
        clock.start();
        work();
        if (const double taken = static_cast<double>(clock.nsecsElapsed()) / 1e6;
            taken > longest_) {
            longest_ = taken;
            culprit_ = (workspace_.mode() == Mode::Play ? "play: " : "draw: ") + name;
        }
    }

    /// Frames, timers and the results of jobs count too.
    void idle() {
        for (int round = 0; round < 4; ++round) {
            timed("after " + last_, [] {
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            });
            QThread::msleep(5);
        }
        for (QWidget* waiting :
             {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
            if (waiting != nullptr) {
                waiting->close();
            }
        }
    }

    void act(const std::string& name, const std::function<void()>& work) {
        timed(last_ = name, work);
    }

    void useMouse() {
        Canvas* canvas = workspace_.page().canvas();
        if (canvas == nullptr) {
            return;
        }
        const Qt::MouseButton button = random_.oneIn(6) ? Qt::RightButton : Qt::LeftButton;
        QPointF point(random_.below(canvas->width()), random_.below(canvas->height()));
        const auto send = [&](const char* name, QEvent::Type type, Qt::MouseButtons held) {
            QMouseEvent event(type, point, canvas->mapToGlobal(point),
                              type == QEvent::MouseMove ? Qt::NoButton : button, held, {});
            act(name, [&] { QCoreApplication::sendEvent(canvas, &event); });
        };
        send("hover", QEvent::MouseMove, {});
        send("press", QEvent::MouseButtonPress, button);
        if (random_.oneIn(2)) {
            point = QPointF(random_.below(canvas->width()), random_.below(canvas->height()));
            send("drag", QEvent::MouseMove, button);
        }
        send("release", QEvent::MouseButtonRelease, {});
        if (random_.oneIn(5)) {
            act("zoom", [&] { random_.oneIn(3) ? canvas->fit() : canvas->zoomIn(); });
        }
    }

    void pressKey() {
        const std::array keys = {Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,      Qt::Key_Down,
                                 Qt::Key_Space, Qt::Key_Home,   Qt::Key_End,     Qt::Key_Backspace,
                                 Qt::Key_P,     Qt::Key_Escape, Qt::Key_PageDown};
        const Qt::Key key = keys[random_.below(countOf(keys))];
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, key, {});
            act("key " + QKeySequence(key).toString().toStdString(),
                [&] { QCoreApplication::sendEvent(&workspace_.page(), &event); });
        }
    }

    void askEngine() {
        Engine& engine = workspace_.engine();
        const int choice = random_.below(5);
        if (choice == 0) {
            act("solve", [&] { workspace_.solve(); });
        } else if (choice == 1) {
            act("hint", [&] { engine.askForHint(); });
        } else if (choice == 2) {
            act("play out",
                [&] { engine.hasSourceStrategy() ? engine.playOut() : engine.replay(); });
        } else if (const Match* match = workspace_.session().match()) {
            const Line moves = match->offeredMoves();
            act("move", [&] {
                workspace_.session().play(
                    moves.empty() ? Line() : Line{moves[random_.below(countOf(moves))]});
            });
        }
    }

    void pressButton() {
        QList<QToolButton*> buttons = workspace_.findChildren<QToolButton*>();
        buttons.removeIf([](const QToolButton* button) { return !button->isVisible(); });
        QToolButton* button = buttons[random_.below(static_cast<int>(buttons.size()))];
        act("button " + button->objectName().toStdString(), [&] { button->click(); });
    }

    void runCommand() {
        using enum EditCommand;
        const std::array<std::pair<EditCommand, const char*>, 7> commands = {
            {{SelectAll, "select all"},
             {Copy, "copy"},
             {Paste, "paste"},
             {Rotate, "rotate"},
             {Mirror, "mirror"},
             {Undo, "undo"},
             {Redo, "redo"}}};
        const auto [command, name] = commands[random_.below(countOf(commands))];
        act(name, [&, chosen = command] {
            QUndoStack& history = workspace_.model().undoStack();
            if (workspace_.page().supports(chosen)) {
                workspace_.page().perform(chosen);
            } else {
                chosen == Undo ? history.undo() : history.redo();
            }
        });
    }

    Workspace workspace_;
    Random random_;
    double longest_ = 0;
    std::string culprit_;
    std::string last_;
};

/// The time is that of the longest stall, and the label says what it followed.
void measureStalls(benchmark::State& state, const Document& document) {
    constexpr int actions = 60;
    const int seed = qEnvironmentVariableIntValue("GADGETRY_STALL_SEED");
    for ([[maybe_unused]] auto round : state) {
        RandomUser user(document, seed);
        user.use(Mode::Play, actions);
        user.use(Mode::Draw, actions);
        state.SetIterationTime(user.longest() / 1000);
        state.SetLabel(user.culprit());
    }
}

Document largestExampleOf(const Game& game) {
    return std::ranges::max(examplesOf(builtInCatalog(), game), {},
                            [](const Document& example) { return writeDocument(example).size(); });
}

void addStallBenchmark(const std::string& name, const std::function<Document()>& make) {
    benchmark::RegisterBenchmark(("longestStall/" + name).c_str(),
                                 [=](benchmark::State& state) { measureStalls(state, make()); })
        ->Iterations(1)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
}

}  // namespace

void registerStallBenchmarks() {
    for (const Game* game : games()) {
        const std::string& id = game->descriptor().id;
        addStallBenchmark("example/" + id, [game] { return largestExampleOf(*game); });
        const auto route = std::ranges::find(routes(), id, &Route::targetGame);
        if (route != routes().end()) {
            addStallBenchmark("reduced/" + id, [chosen = &route->get()] {
                Budget unlimited;
                return documentOf(must(buildChain({chosen, showpieceOf(*chosen)}, unlimited)));
            });
        }
    }
    for (const auto& [game, shape] : {std::pair<const char*, FormulaShape>("maze", {300, 1000}),
                                      {"hive", {8, 12}},
                                      {"spiders", {4, 5}},
                                      {"snowman", {4, 5}},
                                      {"ncl", {8, 12}}}) {
        addStallBenchmark(std::string("large/") + game, [target = game, size = shape] {
            return documentOf(reduce(boardOf(randomFormula(7, size)), target));
        });
    }
    addStallBenchmark("large/tumbleweed", [] {
        Budget unlimited;
        const Board formula =
            position("schaefer", R"json({"text": "(a|b|c) & (d|e|f) & (a|d|g)"})json");
        return documentOf(
            must(buildChain({findRoute("schaefer", "tumbleweed", ""), formula}, unlimited)));
    });
    addStallBenchmark("large/graph",
                      [] { return Document{findGame("graph"), latticeGraph(70, 1)}; });
}

}  // namespace gadgetry::test
