#pragma once

#include <QAction>
#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QTreeWidget>

namespace gadgetry {

/// Finds any command of the menus by a few of its words. It deletes itself when closed.
class CommandSearch final : public QDialog {
    Q_OBJECT

public:
    CommandSearch(const QMenuBar& menus, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Command {
        QString name;
        /// The menus that lead to it.
        QString path;
        QPointer<QAction> action;
    };

    void collect(const QList<QAction*>& actions, const QString& path);
    void list();
    void run(const QTreeWidgetItem* row);

    std::vector<Command> commands_;
    QLineEdit* words_ = new QLineEdit;
    QTreeWidget* found_ = new QTreeWidget;
};

}  // namespace gadgetry
