#include "widgets/library/own_gadgets.hpp"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "core/document/document.hpp"

namespace gadgetry {

namespace {

QDir libraryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/gadgets"};
}

}  // namespace

std::vector<OwnGadget> ownGadgets(const Catalog& catalog, Warnings& unread) {
    std::vector<OwnGadget> gadgets;
    for (const QFileInfo& file :
         libraryFolder().entryInfoList({"*.gadgetry"}, QDir::Files, QDir::Time)) {
        const std::string path = file.filePath().toStdString();
        Result<Gadget> gadget = guarded(
            [&] { return orRefuse(gadgetOf(orRefuse(loadDocument(catalog, path, {}, unread)))); });
        if (gadget) {
            gadgets.push_back({std::move(*gadget), file.filePath()});
        } else {
            unread.push_back({gadget.error().cause, gadget.error().where, path});
        }
    }
    return gadgets;
}

Status saveOwnGadget(const Catalog& catalog, const Gadget& gadget) {
    libraryFolder().mkpath(".");
    const QString name = QString::fromStdString(gadget.game->descriptor().id) + "-" +
                         QUuid::createUuid().toString(QUuid::Id128) + ".gadgetry";
    Warnings none;
    return saveDocument(catalog, documentOf(gadget), libraryFolder().filePath(name).toStdString(),
                        none);
}

}  // namespace gadgetry
