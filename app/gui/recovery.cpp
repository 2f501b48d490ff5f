#include "app/gui/recovery.hpp"

#include <QStandardPaths>
#include <QUuid>

#include "core/base/file.hpp"

namespace gadgetry {

Recovery::Recovery()
    : root_(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"),
      folder_(root_.filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(folder_.path() + ".lock") {
    root_.mkpath(".");
    lock_.setStaleLockTime(0);
    lock_.tryLock();
    folder_.mkpath(".");
}

// Only if empty: a copy that could not be opened must outlive this run.
Recovery::~Recovery() {
    root_.rmdir(folder_.dirName());
}

QString Recovery::newSlot(const QString& extension) {
    return folder_.filePath(QString::number(++slots_) + extension);
}

void Recovery::discard(const QString& slot) {
    QFile::remove(slot);
    QFile::remove(originOf(slot));
}

std::vector<Recovery::Orphan> Recovery::adoptOrphans() {
    std::vector<Orphan> orphans;
    for (const QString& name : root_.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QDir other(root_.filePath(name));
        QLockFile lock(other.path() + ".lock");
        lock.setStaleLockTime(0);
        if (other == folder_ || !lock.tryLock()) {
            continue;
        }
        bool allMoved = true;
        for (const QString& file :
             other.entryList({"*.gadgetry", "*.lesson"}, QDir::Files, QDir::Name)) {
            const QString slot = newSlot(file.mid(file.lastIndexOf('.')));
            const bool moved = QFile::rename(other.filePath(file), slot);
            QFile::rename(originOf(other.filePath(file)), originOf(slot));
            const Result<std::string> origin = readTextFile(originOf(slot).toStdString());
            if (moved) {
                orphans.push_back({slot, origin ? QString::fromStdString(*origin) : QString()});
            }
            allMoved = allMoved && moved;
        }
        if (allMoved) {
            other.removeRecursively();
        }
    }
    return orphans;
}

}  // namespace gadgetry
