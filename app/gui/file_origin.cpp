#include "app/gui/file_origin.hpp"

#include <QCryptographicHash>
#include <QFileInfo>

#include "core/base/limits.hpp"

namespace gadgetry {

FileOrigin FileOrigin::of(const QString& path) {
    QFile file(path);
    // A pipe would be used up by this.
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {path};
    }
    const QByteArray bytes = file.read(std::min<qint64>(file.size(), limits::fileBytes));
    return {path, QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex()};
}

bool FileOrigin::hasChanged() const {
    const QByteArray now = of(path).digest;
    return !now.isEmpty() && now != digest;
}

}  // namespace gadgetry
