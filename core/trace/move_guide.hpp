#pragma once

#include <map>
#include <string>
#include <utility>

#include "core/trace/reduction.hpp"

namespace gadgetry {

/// The guide between two games for two players in which some target moves make a source move, and
/// the rest only lead up to one or keep the turn order.
class MoveGuide final : public Guide {
public:
    /// The source move that a target move makes, keyed by the move before it (empty for the
    /// first) and the move itself.
    using Meanings = std::map<std::pair<std::string, std::string>, std::string>;

    explicit MoveGuide(Meanings meanings) : meanings_(std::move(meanings)) {}

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

private:
    const std::string* meaningOf(const Line& line, std::size_t ply) const;
    bool leadsTo(Match& target, const std::string& wanted) const;

    Meanings meanings_;
};

}  // namespace gadgetry
