#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/base/message.hpp"
#include "core/board/piece.hpp"

namespace gadgetry {

struct GroundEntry {
    Message name;
    Message help;
    bool solid = false;
};

enum class Supply : std::uint8_t { Any, AtMostOne, ExactlyOne };

struct PieceEntry {
    Message name;
    Message help;
    /// An element holds one piece per layer, lower layers underneath.
    int layer = 0;
    Supply supply = Supply::Any;
    std::vector<Message> variants = {};
    /// The variants are left, up, right and down, and turn with a selection.
    bool directional = false;
    bool linkSource = false;
    /// The editor gives each such piece a name of its own.
    bool linkTarget = false;
    /// False for pieces that only play puts down.
    bool drawable = true;
};

/// How a piece appears. `art` names a drawing under resources/art.
struct Look {
    std::string art;
    std::string label = {};
    Tint tint = {};
    int quarterTurns = 0;
};

/// A number that belongs to the whole position, such as the keys carried.
struct SettingEntry {
    std::string key;
    Message name;
    int least = 0;
    int most = 0;
    /// What the lowest value is called, if it is special. It is also the value when unset.
    Message leastName = {};
};

/// Which properties of an edge a graph game gives meaning to.
struct EdgeOptions {
    bool alwaysDirected = false;
    bool weights = false;
    bool lengths = false;
};

/// All that the editors and the painter know about a game's boards.
struct Palette {
    /// The first is what lies outside the board; the last is what the eraser leaves.
    std::vector<GroundEntry> grounds = {};
    std::vector<PieceEntry> pieces = {};
    std::vector<Message> links = {};
    std::vector<SettingEntry> settings = {};
    EdgeOptions edges = {};
    std::function<Look(const Piece&)> look = {};

    GroundKind clearGround() const { return GroundKind(countOf(grounds) - 1); }

    const PieceEntry& operator[](PieceKind kind) const { return pieces[kind.value]; }
};

}  // namespace gadgetry
