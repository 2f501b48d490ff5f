#pragma once

#include <iosfwd>

#include "core/games/hive/format/named_game.hpp"

namespace gadgetry::hive {

/// An engine of the Universal Hive Protocol, without its input and output.
class UhpEngine {
public:
    /// The lines of the reply to one command, before the closing "ok".
    Line answer(std::string_view command);

private:
    Line run(const std::string& name, std::string_view rest);
    NamedGame& game();
    NamedGame& openGame();
    std::string startGame(std::string_view text);
    std::string play(std::string_view move);
    std::string undo(std::string_view count);
    std::string validMoves();
    std::string bestMove(std::string_view limit);
    std::string perft(std::string_view depth);
    Line perftByDepth();
    Line options(std::string_view request);

    std::optional<NamedGame> game_;
    /// Holds the settings that the next game gets.
    Board options_;
};

/// Answers one command after another, until "exit" or the end of the input.
void serveUhp(std::istream& in, std::ostream& out);

}  // namespace gadgetry::hive
