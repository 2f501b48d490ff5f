#include "app/gui/file_dialogs.hpp"

#include <QFileDialog>
#include <QRegularExpression>

#include "widgets/common/text.hpp"

namespace gadgetry {

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QStringList& filters) {
    QFileDialog dialog(parent, title, suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useFilter = [&](const QString& filter) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useFilter);
    useFilter(filters.front());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

void reportError(QWidget* parent, const QString& heading, const Error& error) {
    QMessageBox box(QMessageBox::Warning, heading, heading + "\n\n" + translated(error.describe()),
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

bool askToSave(QWidget* parent, const QString& name, const std::function<bool()>& save) {
    QMessageBox box(QMessageBox::Question, translated(msg("app", "Unsaved changes")),
                    translated(msg("app", "Save the changes to “%1”?").arg(name.toStdString())),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const int choice = box.exec();
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save());
}

}  // namespace gadgetry
