#include "tests/widgets/window_fixture.hpp"

#include <QApplication>
#include <QInputDialog>
#include <QListWidget>
#include <QSettings>

#include "core/catalog.hpp"
#include "widgets/editors/board_editor.hpp"
#include "widgets/library/library_dialog.hpp"
#include "widgets/play/choice_bar.hpp"
#include "widgets/play/move_list.hpp"
#include "widgets/play/play_page.hpp"

namespace gadgetry::test {

void Window::SetUp() {
    qputenv("XDG_DATA_HOME", folder.path("data").c_str());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope,
                       QString::fromStdString(folder.path("settings")));
    applySavedTheme();
    openWindow();
}

void Window::openWindow() {
    window = std::make_unique<MainWindow>(catalog);
    window->setWindowState(Qt::WindowNoState);
    window->resize(1280, 720);
    window->show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
}

void Window::open(const std::string& game, const Board& board, Mode mode) const {
    window->openDocument({findGame(game), board}, mode);
    QCoreApplication::processEvents();
}

bool Window::isBusy() const {
    return tab().engine().isBusy() || tab().model().pending() ||
           std::ranges::any_of(tab().findChildren<EnginePanel*>(), &EnginePanel::isExplaining) ||
           std::ranges::any_of(tab().findChildren<ChoiceBar*>(), &ChoiceBar::isBusy) ||
           std::ranges::any_of(tab().findChildren<BoardEditor*>(), &BoardEditor::isBusy) ||
           std::ranges::any_of(tab().findChildren<PlayPage*>(), &PlayPage::isRouting) ||
           std::ranges::any_of(tab().findChildren<MoveList*>(), &MoveList::isBusy);
}

void Window::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(window->windowHandle(), key, modifiers);
    QCoreApplication::processEvents();
}

void Window::type(const QString& field, const QString& text) const {
    QWidget& widget = find(field);
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&widget, text);
}

void Window::choose(const QString& comboBox, const QString& item) const {
    auto& box = find<QComboBox>(comboBox);
    ASSERT_GE(box.findText(item), 0);
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(box.findText(item), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    window->activateWindow();
    QCoreApplication::processEvents();
}

QPoint Window::at(const std::string& node) const {
    for (const auto& [id, candidate] : drawing().nodes()) {
        if (candidate.name == node) {
            return placeOf(canvas(), id);
        }
    }
    throw std::runtime_error("no node " + node);
}

void Window::pointAt(QWidget& widget, QPoint point, Qt::MouseButtons held) {
    QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, held, {});
    QCoreApplication::sendEvent(&widget, &move);
}

void Window::drag(const std::vector<QPoint>& path, Qt::MouseButton button) const {
    QTest::mousePress(&canvas(), button, {}, path.front());
    for (const QPoint point : path) {
        pointAt(canvas(), point, button);
    }
    QTest::mouseRelease(&canvas(), button, {}, path.back());
}

void Window::chooseAt(QPoint point, const QStringList& entries) const {
    QTest::mouseClick(&canvas(), Qt::RightButton, {}, point);
    chooseFromMenu(find<QMenu>("contextMenu"), entries);
}

void Window::chooseFromMenu(QMenu& menu, const QStringList& entries) const {
    QMenu* open = &menu;
    for (const QString& entry : entries) {
        const QList<QAction*> actions = open->actions();
        const auto action = std::ranges::find(actions, entry, &QAction::text);
        if (action == actions.end()) {
            throw std::runtime_error("no menu entry " + entry.toStdString());
        }
        QMenu* next = QMenu::menuInAction(*action);
        open->setActiveAction(*action);
        QTest::keyClick(open, Qt::Key_Return);
        open = next;
    }
    if (QApplication::activeModalWidget() == nullptr) {
        window->activateWindow();
    }
    QCoreApplication::processEvents();
}

void Window::answerWith(const QString& text) const {
    auto& dialog = find<QInputDialog>({});
    dialog.setTextValue(text);
    dialog.accept();
    window->activateWindow();
    QCoreApplication::processEvents();
}

void Window::paste() const {
    key(Qt::Key_V, Qt::ControlModifier);
    settle();
}

void Window::chooseFromLibrary(const QString& title) const {
    ASSERT_TRUE(eventually([this] { return !find<LibraryDialog>({}).isLoading(); }));
    auto& list = find<QListWidget>("gadgets");
    list.setCurrentItem(list.findItems(title, Qt::MatchExactly).at(0));
}

void Window::playBothSides() const {
    choose("firstPlayer", "Human");
    choose("secondPlayer", "Human");
}

void Window::answerNextBox(QMessageBox::StandardButton button) {
    auto* watch = new QTimer(window.get());
    QObject::connect(watch, &QTimer::timeout, watch, [this, watch, button] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            watch->stop();
            lastBox = box->text().toStdString();
            QTest::mouseClick(box->button(button), Qt::LeftButton);
        }
    });
    watch->start(5);
}

}  // namespace gadgetry::test

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("gadgetry-tests");
    return RUN_ALL_TESTS();
}
