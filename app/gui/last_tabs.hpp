#pragma once

#include <optional>
#include <vector>

#include <QDir>

#include "core/document/page_mode.hpp"
#include "core/game/game.hpp"

namespace gadgetry {

/// The tabs that were open when the window was last closed.
class LastTabs {
public:
    struct Tab {
        enum class Kind : std::uint8_t {
            /// `source` is its path.
            File,
            /// An example or the like, of which `source` is a copy in this folder.
            Copy,
            /// `source` is its id.
            BuiltInLesson
        };

        Kind kind = Kind::File;
        QString source;
        PageMode mode = PageMode::Draw;
        bool isCurrent = false;
        /// The side that the engine played against the user.
        std::optional<Side> engineSide = {};
    };

    LastTabs();

    /// Drops the list and the copies.
    void clear();
    QString newCopyPath();
    void keep(const std::vector<Tab>& tabs) const;
    /// They come only once, so that a file which crashes the program cannot do so at every start.
    std::vector<Tab> take() const;

private:
    QString listPath() const { return folder_.filePath("tabs.ini"); }

    QDir folder_;
    int copies_ = 0;
};

}  // namespace gadgetry
