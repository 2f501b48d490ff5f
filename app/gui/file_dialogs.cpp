#include "app/gui/file_dialogs.hpp"

#include <QFileDialog>
#include <QPushButton>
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

Replacing askToReplace(QWidget* parent, const QString& question) {
    QMessageBox box(QMessageBox::Warning, translated(msg("app", "Replace the file?")), question,
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Save)->setText(translated(msg("app", "Save Under Another Name…")));
    box.button(QMessageBox::Discard)->setText(translated(msg("app", "Replace the File")));
    box.setDefaultButton(QMessageBox::Save);
    const int choice = box.exec();
    if (choice == QMessageBox::Save) {
        return Replacing::SaveElsewhere;
    }
    return choice == QMessageBox::Discard ? Replacing::Replace : Replacing::Cancel;
}

Replacing askIfChanged(QWidget* parent, const FileOrigin& origin, const QString& path) {
    if (QFileInfo(path) != QFileInfo(origin.path) || !origin.hasChanged()) {
        return Replacing::Replace;
    }
    return askToReplace(
        parent, translated(msg("app",
                               "“%1” has changed on disk since it was opened or saved here. "
                               "Replacing it keeps your version, and loses the one on disk.")
                               .arg(QFileInfo(path).fileName().toStdString())));
}

std::optional<int> askAbout(QWidget* parent, const Guess& guess) {
    QMessageBox box(QMessageBox::Question, translated(msg("app", "Which is meant?")),
                    translated(guess.question), QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const Message& answer : guess.answers) {
        buttons << box.addButton(asButtonText(translated(answer)), QMessageBox::AcceptRole);
    }
    box.exec();
    const auto answer = static_cast<int>(buttons.indexOf(box.clickedButton()));
    return answer < 0 ? std::nullopt : std::optional(answer);
}

}  // namespace gadgetry
