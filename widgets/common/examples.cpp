#include "widgets/common/examples.hpp"

#include <QCoreApplication>
#include <QDir>

namespace gadgetry {

std::vector<Document> examplesOf(const Game& game) {
    std::vector<Document> examples;
    const QDir folder(":/examples/" + QString::fromStdString(game.descriptor().id));
    for (const QString& name : folder.entryList({"*.gadgetry"}, QDir::Files, QDir::Name)) {
        QFile file(folder.filePath(name));
        file.open(QIODevice::ReadOnly);
        examples.push_back(orRefuse(readDocument(file.readAll().toStdString())));
    }
    return examples;
}

QString titleOf(const Gadget& gadget) {
    return QCoreApplication::translate("examples", gadget.title.c_str());
}

QString titleOf(const Document& document) {
    return QCoreApplication::translate("examples", document.title.c_str());
}

}  // namespace gadgetry
