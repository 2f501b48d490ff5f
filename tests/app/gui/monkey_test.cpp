// Seeded random input. GADGETRY_MONKEY_ACTIONS and GADGETRY_MONKEY_SEEDS make a longer run.

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QSlider>
#include <QSpinBox>

#include "core/catalog.hpp"
#include "tests/widgets/window_fixture.hpp"
#include "widgets/common/examples.hpp"

namespace gadgetry::test {

namespace {

class Monkey : public Window, public testing::WithParamInterface<int> {
protected:
    template <class List>
    auto anyOf(const List& list) {
        return list[random_.below(static_cast<int>(list.size()))];
    }

    /// Null if there is none. Dialogs' widgets count too.
    template <class Widget>
    Widget* anyUsable() {
        QList<Widget*> widgets = window->findChildren<Widget*>();
        widgets.removeIf(
            [](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : anyOf(widgets);
    }

    QPoint anyPointOf(const QWidget& widget) {
        return {random_.below(std::max(1, widget.width())),
                random_.below(std::max(1, widget.height()))};
    }

    /// Most points of a graph are empty, so nodes get their share of the clicks.
    QPoint anyPlaceOn(const Canvas& view) {
        if (view.board() == nullptr || view.board()->nodes().empty() || random_.oneIn(3)) {
            return anyPointOf(view);
        }
        const auto& nodes = view.board()->nodes();
        return placeOf(view, std::next(nodes.begin(), random_.below(countOf(nodes)))->first);
    }

    void openSomething() {
        const Game& game = *anyOf(games());
        const std::vector<Document> examples = examplesOf(builtInCatalog(), game);
        if (random_.oneIn(8)) {
            const Lesson lesson = anyOf(builtInLessons(builtInCatalog()));
            window->openLesson(lesson)->turnTo(random_.below(countOf(lesson.pages)));
        } else if (random_.oneIn(6)) {
            window->openDocument(documentOf(anyOf(builtInCatalog().gadgets())), Mode::Draw);
        } else {
            window->openDocument(examples.empty() || random_.oneIn(3)
                                     ? Document{&game, game.sample(random_.below(100))}
                                     : anyOf(examples),
                                 random_.oneIn(2) ? Mode::Draw : Mode::Play);
        }
    }

    void useBoard() {
        const QPointer<Canvas> board = anyUsable<Canvas>();
        if (board.isNull()) {
            openSomething();
            return;
        }
        const Qt::MouseButton button = random_.oneIn(8) ? Qt::RightButton : Qt::LeftButton;
        QPoint point = anyPlaceOn(*board);
        pointAt(*board, point);
        QTest::mousePress(board, button, {}, point);
        if (random_.oneIn(3) && !board.isNull()) {
            point = anyPlaceOn(*board);
            pointAt(*board, point, button);
        }
        // An undo or a change of mode may come in the middle of a stroke.
        if (random_.oneIn(10)) {
            pressKey();
        }
        if (!board.isNull()) {
            QTest::mouseRelease(board, button, {}, point);
        }
    }

    void pressKey() {
        const std::array plain = {Qt::Key_Left,   Qt::Key_Right,    Qt::Key_Up,     Qt::Key_Down,
                                  Qt::Key_Space,  Qt::Key_Return,   Qt::Key_Escape, Qt::Key_Delete,
                                  Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Tab,    Qt::Key_X};
        const std::array commands = {Qt::Key_Z, Qt::Key_Y, Qt::Key_A, Qt::Key_C,
                                     Qt::Key_V, Qt::Key_1, Qt::Key_2, Qt::Key_3};
        if (random_.oneIn(2)) {
            key(anyOf(plain));
        } else {
            key(anyOf(commands), Qt::ControlModifier);
        }
    }

    static bool canBeReached(const QAction& action) {
        const QObject* owner = action.parent();
        while (owner != nullptr && (!owner->isWidgetType() || owner->inherits("QMenu"))) {
            owner = owner->parent();
        }
        return owner != nullptr &&
               (qobject_cast<const QWidget*>(owner)->isVisible() || owner->inherits("QMenuBar"));
    }

    void runCommand() {
        QList<QAction*> actions = window->findChildren<QAction*>();
        actions.removeIf([](const QAction* action) {
            return !action->isEnabled() || !canBeReached(*action) ||
                   action->shortcut() == QKeySequence("Ctrl+Q");
        });
        if (!actions.isEmpty()) {
            anyOf(actions)->trigger();
        }
    }

    void changeValue() {
        if (auto* box = anyUsable<QComboBox>(); box != nullptr && random_.oneIn(2)) {
            QTest::keyClick(box, random_.oneIn(3) ? Qt::Key_Up : Qt::Key_Down);
        } else if (auto* number = anyUsable<QSpinBox>(); number != nullptr && random_.oneIn(2)) {
            number->stepBy(random_.between(-2, 2));
        } else if (auto* slider = anyUsable<QSlider>(); slider != nullptr && random_.oneIn(2)) {
            slider->setValue(random_.between(slider->minimum(), slider->maximum()));
        } else if (auto* list = anyUsable<QAbstractItemView>()) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, anyPointOf(*list->viewport()));
        }
    }

    void pressButton() {
        if (auto* button = anyUsable<QAbstractButton>()) {
            button->click();
        }
    }

    void act() {
        constexpr int mostTabs = 4;
        const int choice = random_.below(100);
        if (choice < 35) {
            useBoard();
        } else if (choice < 63) {
            pressButton();
        } else if (choice < 75) {
            pressKey();
        } else if (choice < 86) {
            runCommand();
        } else if (choice < 96) {
            changeValue();
        } else {
            openSomething();
        }
        auto* tabs = window->findChild<QTabWidget*>();
        if (tabs->count() > mostTabs) {
            emit tabs->tabCloseRequested(random_.between(1, mostTabs));
        }
    }

    /// Answers whatever waits for the user, and saves nothing.
    static void dismiss() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (box != nullptr && box->button(QMessageBox::Discard) != nullptr) {
            box->button(QMessageBox::Discard)->click();
        } else if (QWidget* dialog = QApplication::activeModalWidget()) {
            dialog->close();
        }
    }

private:
    Random random_{static_cast<std::uint64_t>(GetParam())};
};

TEST_P(Monkey, WhateverIsDoneTheDocumentCanBeSavedAndOpened) {
    const int actions = std::max(120, qEnvironmentVariableIntValue("GADGETRY_MONKEY_ACTIONS"));
    QTimer doorman;
    QObject::connect(&doorman, &QTimer::timeout, &Monkey::dismiss);
    doorman.start(20);
    for (int action = 0; action < actions; ++action) {
        act();
        QTest::qWait(1);
        if (action % 10 == 0 && window->currentTab() != nullptr) {
            const Document document = tab().model().document();
            const Result<Document> reopened =
                readDocument(builtInCatalog(), writeDocument(document));
            ASSERT_TRUE(reopened) << "action " << action << ": "
                                  << reopened.error().describe().english();
            ASSERT_EQ(reopened->game, document.game);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(
    Seeds, Monkey,
    testing::Range(0, std::max(4, qEnvironmentVariableIntValue("GADGETRY_MONKEY_SEEDS"))));

}  // namespace
}  // namespace gadgetry::test
