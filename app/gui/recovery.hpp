#pragma once

#include <chrono>
#include <vector>

#include <QDir>
#include <QLockFile>
#include <QString>

#include "app/gui/file_origin.hpp"
#include "core/base/result.hpp"

namespace gadgetry {

/// Copies of unsaved work, for after a crash. Each running Gadgetry locks a folder of its own, so
/// a folder whose lock is stale was left by one that died.
class Recovery {
public:
    Recovery();
    /// A clean exit leaves nothing behind.
    ~Recovery();

    /// How long after a change its copy is begun.
    static constexpr std::chrono::milliseconds delay{200};

    /// A path for one document's copy.
    QString newSlot(const QString& extension = ".gadgetry");

    static Status keep(const QString& slot, const FileOrigin& origin, std::string_view text);
    static void discard(const QString& slot);
    /// For a clean exit that does not wait for the destructor.
    void release();

    struct Orphan {
        QString slot;
        FileOrigin origin;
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
