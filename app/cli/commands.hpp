#pragma once

#include <optional>
#include <string>

#include "app/cli/console.hpp"
#include "core/base/budget.hpp"
#include "core/registry/catalog.hpp"

namespace gadgetry::cli {

struct Arguments {
    /// The games that the other members may name.
    Catalog catalog;

    std::string file;
    std::optional<int> index;
    std::string output;
    /// By default three quarters of the machine's memory, so that a search never has it killed.
    SearchLimits limits = {.megabytes = (installedBytes() >> 20) * 3 / 4,
                           .threads = availableThreads(),
                           .wholeProcess = true};

    bool optimal = false;
    bool carryOver = false;
    bool skipsCheck = false;
    bool qdimacs = false;
    bool estimate = false;
    /// The game to play the file as, if not its own.
    std::string playedAs;
    std::string certificate;
    /// A policy's id, "proof" or a strategy's file.
    std::string commit;

    std::string target;
    std::string route;
    bool listRoutes = false;

    Line moves;
    std::string moveList;
    int depth = 0;
    bool findLoss = false;

    /// Each is KEY=VALUE, or GADGET=FILE.
    std::vector<std::string> parameters;
    std::vector<std::string> standIns;
    /// Gadgets, or a kit, to make a reduction of.
    std::vector<std::string> with;

    bool shrink = false;
    bool verbose = false;
    std::vector<std::string> allowed;

    std::vector<std::string> gadgetFiles;
    bool all = false;
    std::string sourceGame;
    std::uint32_t seed = 0;
    int count = 20;
    int size = 0;
    std::string shard = "1/1";
    bool jsonLines = false;

    /// Answer files, or folders of them.
    std::vector<std::string> handedIn;
    /// A file with one student's name a line.
    std::string students;
};

/// Each refuses bad input, so run it inside `guarded`.
Exit solve(const Arguments& arguments, Console& console);
Exit check(const Arguments& arguments, Console& console);
Exit reduce(const Arguments& arguments, Console& console);
Exit listMoves(const Arguments& arguments, Console& console);
Exit play(const Arguments& arguments, Console& console);
Exit perft(const Arguments& arguments, Console& console);
Exit verify(const Arguments& arguments, Console& console);
Exit demonstrateGadget(const Arguments& arguments, Console& console);
Exit explainFile(const Arguments& arguments, Console& console);
Exit complete(const Arguments& arguments, Console& console);
Exit campaign(const Arguments& arguments, Console& console);
Exit convert(const Arguments& arguments, Console& console);
Exit assign(const Arguments& arguments, Console& console);
Exit mark(const Arguments& arguments, Console& console);

}  // namespace gadgetry::cli
