#pragma once

#include "core/games/lemmings/lemmings.hpp"

namespace gadgetry::lemmings {

/// What the variant of a lemming's piece says.
struct Lemming {
    enum class Doing : std::uint8_t { Walking, Bashing, Dead, Falling };

    static constexpr int variants = 2 * (static_cast<int>(Doing::Falling) + longestSafeFall + 1);

    static Lemming of(int variant);
    int variant() const;

    /// 1 to the right, and -1 to the left.
    int heading = 1;
    Doing doing = Doing::Walking;
    /// The cells that it has fallen, counted up to one more than is safe.
    int fallen = 0;
};

/// The cells that can change are the earth. The stock counts the Bashers. A move other than
/// waiting has a lemming's cell, and its heading as the action.
class LemmingsPhysics final : public tiles::Physics {
public:
    static constexpr tiles::Move pass{};

    explicit LemmingsPhysics(const Board& board);

    /// The earth that a Basher given by this move would clear first.
    static Cell targetOf(tiles::Move move) { return move.at + Cell{move.action, 0}; }

    bool hasEarth(const tiles::State& state, Cell cell) const { return at(state, cell) != 0; }

    /// Those on their way, and those behind trapdoors.
    int lemmingsLeft(const tiles::State& state) const;
    bool offersChoice(const tiles::State& state) const;
    /// Waits until a lemming faces that earth, and makes it a Basher. Empty if none comes in time.
    Line bashAt(tiles::State state, Cell earth, std::int64_t mostTicks) const;

    bool isSolved(const tiles::State& state) const override;
    /// Whether a lemming has died that had to be saved.
    bool isDead(const tiles::State& state) const override;
    std::vector<tiles::Move> moves(const tiles::State& state) const override;
    std::string text(tiles::Move move) const override;
    Message label(tiles::Move move) const override;
    std::vector<ElementId> clicks(const tiles::State& state, tiles::Move move) const override;
    Message refusal(const tiles::State& state, std::string_view text) const override;
    Message status(const tiles::State& state) const override;
    /// A click on a lemming or on earth waits for the first chance to bash.
    Result<Line> approach(const tiles::State& state, Cell cell) const override;
    Verdict solve(SolveOptions options, Budget& budget) const override;

protected:
    void apply(Turn& turn, tiles::Move move) const override;
    void depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const override;

private:
    enum Counter : std::uint8_t { Waiting, Delay, Spare };

    static tiles::Move bashBy(const tiles::Actor& lemming);
    bool isSolid(const tiles::State& state, Cell cell) const;
    bool isSupported(const tiles::State& state, Cell cell) const;
    /// Whether it stands before earth, whatever it is doing.
    bool facesEarth(const tiles::State& state, const tiles::Actor& lemming) const;
    bool canBecomeBasher(const tiles::State& state, const tiles::Actor& lemming) const;
    /// For a lemming that does not bash in this tick.
    tiles::Actor stepped(const tiles::State& state, tiles::Actor lemming) const;
    bool isAtExit(const tiles::Actor& lemming) const;
    void openTrapdoors(tiles::State& state) const;
    Line bashWith(tiles::State state, tiles::Actor lemming, std::int64_t mostTicks) const;

    std::vector<Cell> trapdoors_;
};

}  // namespace gadgetry::lemmings
