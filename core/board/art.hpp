#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace gadgetry {

/// The drawing of a piece or a ground, as SVG.
class Art {
public:
    Art() = default;
    /// One of those under resources/art, such as "maze/door".
    Art(std::string name);
    Art(const char* name);
    /// A game's own. Its name must differ from those of the game's other drawings.
    Art(std::string name, std::string svg);

    const std::string& name() const { return name_; }

    bool empty() const { return name_.empty(); }

    /// Empty if there is no such drawing.
    std::string_view svg() const;

private:
    std::string name_;
    std::shared_ptr<const std::string> own_;
};

}  // namespace gadgetry
