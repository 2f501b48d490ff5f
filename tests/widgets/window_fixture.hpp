#pragma once

#include <memory>

#include <QAbstractButton>
#include <QMenu>
#include <QMessageBox>
#include <QTest>

#include <gmock/gmock.h>

#include "app/gui/main_window.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

/// The real window, driven by mouse and key events, with settings and recovery in a scratch folder.
class Window : public testing::Test {
protected:
    void SetUp() override;

    void TearDown() override { window.reset(); }

    void openWindow();

    DocumentTab& tab() const { return *window->currentTab(); }

    const Board& drawing() const { return tab().model().board(); }

    const Line& played() const { return tab().session().match()->line(); }

    Canvas& canvas() const { return *tab().page().canvas(); }

    void open(const std::string& game, const Board& board, Mode mode) const;

    /// The visible widget of that name. Throws if there is none.
    template <class Widget = QWidget>
    Widget& find(const QString& name, QWidget* within = nullptr) const {
        QCoreApplication::processEvents();
        for (Widget* widget :
             (within != nullptr ? within : window.get())->findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error("no visible widget " + name.toStdString());
    }

    std::string textOf(const QString& label) const {
        return find<QLabel>(label).text().toStdString();
    }

    void press(const QString& button, QWidget* within = nullptr) const {
        QTest::mouseClick(&find<QAbstractButton>(button, within), Qt::LeftButton);
    }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString& field, const QString& text) const;
    void choose(const QString& comboBox, const QString& item) const;

    static QPoint placeOf(const BoardView& view, ElementId element) {
        return view.placeOf(element).center().toPoint();
    }

    QPoint at(int x, int y) const { return placeOf(canvas(), ElementId::of({x, y})); }

    QPoint at(const std::string& node) const;

    void click(QPoint point) const { QTest::mouseClick(&canvas(), Qt::LeftButton, {}, point); }

    void drag(const std::vector<QPoint>& path, Qt::MouseButton button = Qt::LeftButton) const;
    /// Clicks with the right button, and then on the entry of the menu that has that text. Each
    /// further text is an entry of a submenu.
    void chooseAt(QPoint point, const QStringList& entries) const;
    void chooseFromMenu(QMenu& menu, const QStringList& entries) const;
    /// Types into the dialog that asks for a text, and accepts it.
    void answerWith(const QString& text) const;
    /// Waits until the fragment follows the pointer.
    void paste() const;
    void chooseFromLibrary(const QString& title) const;
    /// In place of the engine's reply.
    void playBothSides() const;
    static void pointAt(QWidget& widget, QPoint point, Qt::MouseButtons held = {});

    /// Waits for a condition, never for a time. The limit only ends a test that has hung.
    static bool eventually(const std::function<bool()>& condition) {
        return QTest::qWaitFor(condition, 120'000);
    }

    void settle() const {
        ASSERT_TRUE(eventually([this] { return !isBusy(); }));
    }

    bool isBusy() const;

    /// Presses a button of the next message box, and keeps what it said.
    void answerNextBox(QMessageBox::StandardButton button);

    TemporaryFolder folder;
    Catalog catalog = builtInCatalog();
    std::unique_ptr<MainWindow> window;
    std::string lastBox;
};

}  // namespace gadgetry::test
