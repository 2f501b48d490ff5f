#include "app/gui/command_search.hpp"

#include <algorithm>

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QRegularExpression>
#include <QTimer>
#include <QVBoxLayout>

#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"
#include "widgets/common/theme.hpp"

namespace gadgetry {
namespace {

/// Chinese puts the key in brackets after the name.
QString withoutMnemonic(const QString& text) {
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(.))");
    return QString(text).replace(mnemonic, "\\1");
}

}  // namespace

CommandSearch::CommandSearch(const QMenuBar& menus, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Search Commands"));
    resize(QSize(820, 440).boundedTo(parent->size()));
    words_->setObjectName("commandWords");
    words_->setPlaceholderText(tr("Type a few letters of a command, an example or a lesson"));
    words_->setAccessibleName(windowTitle());
    words_->addAction(lineIcon("search"), QLineEdit::LeadingPosition);
    found_->setObjectName("commandsFound");
    found_->setAccessibleName(tr("Commands"));
    found_->setColumnCount(3);
    found_->setHeaderHidden(true);
    found_->setRootIsDecorated(false);
    found_->setUniformRowHeights(true);
    found_->setFocusPolicy(Qt::NoFocus);
    found_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(words_);
    layout->addWidget(found_);
    connect(words_, &QLineEdit::textChanged, this, &CommandSearch::list);
    connect(words_, &QLineEdit::returnPressed, this, [this] { run(found_->currentItem()); });
    connect(found_, &QTreeWidget::itemClicked, this, &CommandSearch::run);
    collect(menus.actions(), {});
    list();
}

void CommandSearch::collect(const QList<QAction*>& actions, const QString& path) {
    for (QAction* action : actions) {
        const QString name = withoutMnemonic(action->text());
        if (QMenu* menu = QMenu::menuInAction(action)) {
            // Some menus fill themselves only then.
            emit menu->aboutToShow();
            collect(menu->actions(), path.isEmpty() ? name : path + " ▸ " + name);
        } else if (!action->isSeparator()) {
            commands_.push_back({name, path, action});
        }
    }
}

/// Those that can be used come first, and of those the ones whose own name fits best.
void CommandSearch::list() {
    const QString typed = words_->text().trimmed();
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    std::vector<std::pair<std::array<bool, 3>, int>> ranked;
    for (int index = 0; index < static_cast<int>(commands_.size()); ++index) {
        const auto& [name, path, action] = commands_[index];
        if (action != nullptr && hasAllWords(path + " " + name + " " + action->toolTip(), words)) {
            ranked.push_back({{!action->isEnabled(), !name.startsWith(typed, Qt::CaseInsensitive),
                               !hasAllWords(name, words)},
                              index});
        }
    }
    std::ranges::sort(ranked);
    found_->clear();
    for (const auto& [rank, index] : ranked) {
        const auto& [name, path, action] = commands_[index];
        auto* row = new QTreeWidgetItem(
            found_, {name, path, action->shortcut().toString(QKeySequence::NativeText)});
        row->setData(0, Qt::UserRole, index);
        row->setDisabled(!action->isEnabled());
        row->setForeground(1, theme().muted);
    }
    if (ranked.empty()) {
        (new QTreeWidgetItem(found_, {tr("No command has all of these words.")}))
            ->setDisabled(true);
    }
    found_->setCurrentItem(found_->topLevelItem(0));
}

void CommandSearch::run(const QTreeWidgetItem* row) {
    if (row == nullptr || row->isDisabled()) {
        return;
    }
    QAction* action = commands_[row->data(0, Qt::UserRole).toInt()].action.get();
    if (action != nullptr && action->isEnabled()) {
        accept();
        // Once the window has the keyboard again.
        QTimer::singleShot(0, action, &QAction::trigger);
    }
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    const std::array browsing = {Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (std::ranges::count(browsing, event->key()) == 0) {
        QDialog::keyPressEvent(event);
        return;
    }
    const int rows = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down ? 1 : 10;
    const bool isUp = event->key() == Qt::Key_Up || event->key() == Qt::Key_PageUp;
    const int row = found_->indexOfTopLevelItem(found_->currentItem()) + (isUp ? -rows : rows);
    found_->setCurrentItem(
        found_->topLevelItem(std::max(0, std::min(row, found_->topLevelItemCount() - 1))));
}

}  // namespace gadgetry
