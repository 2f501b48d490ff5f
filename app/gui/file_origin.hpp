#pragma once

#include <QString>

namespace gadgetry {

/// The file that a tab belongs to, and what it held when it was last read or written here.
struct FileOrigin {
    /// Empty if the work was never saved.
    QString path = {};
    QByteArray digest = {};

    /// These read the whole file.
    static FileOrigin of(const QString& path);
    /// A file that is gone has nothing to lose, and so has not changed.
    bool hasChanged() const;
};

}  // namespace gadgetry
