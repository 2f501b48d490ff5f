#pragma once

#include <memory>

#include "core/frameworks/tiles/legend.hpp"
#include "core/frameworks/tiles/physics.hpp"

namespace gadgetry::tiles {

class TileGame : public Game {
public:
    virtual const Legend& legend() const = 0;
    /// For a level without errors.
    virtual std::unique_ptr<Physics> physicsOf(const Board& board) const = 0;

    /// The problems that a gadget can have too.
    virtual std::vector<Diagnostic> validateTiles(const Board& board) const;

    Board draw(const std::vector<std::string>& rows) const {
        return legend().draw(descriptor().board, rows);
    }

    Board read(const JsonView& position) const final;
    void write(const Board& board, Json& position) const final;
    JsonView whereIs(const JsonView& position, ElementId element) const final;
    std::vector<Diagnostic> validate(const Board& board) const override;
    Result<std::unique_ptr<Match>> start(const Board& board, Depiction depiction) const final;
    Result<Verdict> solve(const Board& board, SolveOptions options, Budget& budget) const final;

protected:
    /// Adds an error if the pieces of these kinds are more than `mostActors`.
    static void limitActors(const Board& board, const std::vector<PieceKind>& kinds,
                            std::vector<Diagnostic>& problems);
    /// Adds an error unless the level has such a piece.
    void require(const Board& board, PieceKind kind, std::vector<Diagnostic>& problems) const;
};

/// Fills in what the games of Viglietta's section 3 have in common. `lost` says how a play fails.
Descriptor asTilePuzzle(Descriptor own, Message lost);

/// Left, up, right and down.
std::vector<Message> directionNames();

}  // namespace gadgetry::tiles
