#include "app/gui/recovery.hpp"

#include <QStandardPaths>
#include <QUuid>

#include "core/base/file.hpp"

namespace gadgetry {

namespace {

/// Beside each copy: the digest of the file that it belongs to, and that file's path.
constexpr std::array noteExtensions = {".digest", ".origin"};

FileOrigin originOfCopy(const QString& slot) {
    const auto noteOf = [&](const char* extension) {
        const Result<std::string> text = readTextFile((slot + extension).toStdString());
        return text ? QByteArray::fromStdString(*text) : QByteArray();
    };
    return {QString::fromUtf8(noteOf(".origin")), noteOf(".digest")};
}

}  // namespace

Recovery::Recovery()
    : root_(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"),
      folder_(root_.filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(folder_.path() + ".lock") {
    root_.mkpath(".");
    lock_.setStaleLockTime(0);
    lock_.tryLock();
    folder_.mkpath(".");
}

Recovery::~Recovery() {
    release();
}

// Only if empty: a copy that could not be opened must outlive this run.
void Recovery::release() {
    root_.rmdir(folder_.dirName());
    lock_.unlock();
}

QString Recovery::newSlot(const QString& extension) {
    return folder_.filePath(QString::number(++slots_) + extension);
}

Status Recovery::keep(const QString& slot, const FileOrigin& origin, std::string_view text) {
    return guarded([&] {
        orRefuse(writeFile((slot + ".origin").toStdString(), origin.path.toStdString()));
        orRefuse(writeFile(slot.toStdString(), text));
        // Last, so that an older copy is never taken for one of a newer file.
        return orRefuse(writeFile((slot + ".digest").toStdString(), origin.digest.toStdString()));
    });
}

void Recovery::discard(const QString& slot) {
    QFile::remove(slot);
    for (const char* extension : noteExtensions) {
        QFile::remove(slot + extension);
    }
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
            for (const char* extension : noteExtensions) {
                QFile::rename(other.filePath(file) + extension, slot + extension);
            }
            if (moved) {
                orphans.push_back({slot, originOfCopy(slot)});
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
