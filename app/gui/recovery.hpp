#pragma once

#include <vector>

#include <QDir>
#include <QLockFile>
#include <QString>

#include "core/document/document.hpp"

namespace gadgetry {

/// Copies of unsaved work, for after a crash. Each running Gadgetry locks a folder of its own, so
/// a folder whose lock is stale was left by one that died.
class Recovery {
public:
    Recovery();
    /// A clean exit leaves nothing behind.
    ~Recovery();

    /// A path for one document's copy. What it was opened from goes beside it, in originOf(path).
    QString newSlot(const QString& extension = ".gadgetry");

    static QString originOf(const QString& slot) { return slot + ".origin"; }

    static void discard(const QString& slot);

    struct Orphan {
        QString slot;
        /// The file that the work belongs to; empty if it was never saved.
        QString origin;
    };

    /// Takes over the copies that dead programs left, which stay on disk under this one's folder.
    std::vector<Orphan> adoptOrphans();

private:
    QDir root_;
    QDir folder_;
    QLockFile lock_;
    int slots_ = 0;
};

}  // namespace gadgetry
