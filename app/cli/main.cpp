#include <algorithm>
#include <cstdio>
#include <iostream>
#include <map>
#include <mutex>
#include <new>

#include <CLI/CLI.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/files.hpp"
#include "core/base/text.hpp"
#include "core/catalog.hpp"

namespace gadgetry::cli {
namespace {

using Command = std::function<Exit(const Arguments&, Console&)>;

class CommandLine {
public:
    explicit CommandLine(Catalog catalog) {
        arguments_.catalog = std::move(catalog);
        app_.require_subcommand(1);
        app_.fallthrough();
        app_.set_version_flag("--version", GADGETRY_VERSION);
        app_.add_flag("--json")->description("Print one JSON object");
        declareSearches();
        declareTransformations();
        declareProtocols();
        declarePlay();
        declareLab();
        declareHomework();
    }

    Exit run(int argc, char** argv, Console& console) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& helpOrVersion) {
            app_.exit(helpOrVersion);
            return Exit::Answered;
        } catch (const CLI::ParseError& error) {
            refuse(msg("cli", "%1. Run with --help for the usage.").arg(error.what()));
        }
        requireInputsKept(arguments_, app_.get_subcommands().front()->get_name());
        return commands_.at(app_.get_subcommands().front())(arguments_, console);
    }

private:
    CLI::App& declare(const char* name, const char* description, Command command,
                      bool needsFile = true) {
        CLI::App& added = *app_.add_subcommand(name, description);
        commands_[&added] = std::move(command);
        added.add_option("FILE", arguments_.file, "A document, formula or graph")
            ->required(needsFile);
        added
            .add_option("--index", arguments_.index, "Which position of a file of several, from 0")
            ->check(CLI::NonNegativeNumber);
        added.add_option("--as", arguments_.playedAs,
                         "Take the file as a position of this game, such as schaefer");
        added.footer("--json prints one JSON object.");
        return added;
    }

    void addLimits(CLI::App& command) {
        constexpr int mostThreads = 256;
        SearchLimits& limits = arguments_.limits;
        command
            .add_option_function<double>(
                "--time-limit", [&](double seconds) { limits.seconds = seconds; }, "Seconds")
            ->check(CLI::NonNegativeNumber);
        command
            .add_option_function<std::int64_t>(
                "--memory-limit", [&](std::int64_t size) { limits.megabytes = size; },
                "Megabytes; default: three quarters of the machine's")
            ->check(CLI::PositiveNumber);
        command.add_option("--threads", limits.threads, "Default: all cores")
            ->check(CLI::Range(1, mostThreads));
    }

    void declareSearches() {
        CLI::App& solver = declare("solve", "Decide a position", solve);
        addLimits(solver);
        solver.add_flag("--optimal", arguments_.optimal, "Find a solution of least cost");
        solver.add_option("--strategy", arguments_.certificate,
                          "Write the certificate to this file");
        solver.add_flag("--no-check", arguments_.skipsCheck,
                        "Give the answer alone, with no certificate and no check");
        solver.add_flag("--carry-over", arguments_.carryOver,
                        "Take the answer from the stored source");
        solver
            .add_option("--commit", arguments_.commit,
                        "Find the best reply to a policy, to a saved strategy, or to “proof”: the "
                        "route's short strategy")
            ->excludes("--carry-over", "--strategy");
        solver
            .add_flag("--estimate", arguments_.estimate,
                      "Prove nothing, and name a move that looks good")
            ->excludes("--carry-over", "--strategy", "--commit");
        solver.add_flag("--qdimacs", arguments_.qdimacs,
                        "Print QDIMACS result lines; exit 10 or 20");

        addLimits(declare("explain", "Tell the verdict and the strategy in words", explainFile));

        CLI::App& checker = declare("check", "Check a certificate completely", check);
        checker.add_option("STRATEGY", arguments_.certificate, "Written by solve --strategy")
            ->required();
        addLimits(checker);
    }

    void declareTransformations() {
        CLI::App& reducer = declare("reduce", "Reduce a position to another game", reduce, false);
        reducer.add_option("--to", arguments_.target, "The target game");
        reducer.add_option("--via", arguments_.route, "The route");
        reducer.add_option("-o,--output", arguments_.output, "The file to write");
        addVariation(reducer);
        reducer.add_flag("--list", arguments_.listRoutes, "Name the routes");

        declare("convert", "Write a file in the format that OUT's extension names", convert)
            .add_option("OUT", arguments_.output, "The file to write")
            ->required();
    }

    void declareProtocols() {
        for (const GamePack* pack : arguments_.catalog.packs()) {
            for (const EngineProtocol& protocol : pack->protocols) {
                commands_[app_.add_subcommand(protocol.command, protocol.description)] =
                    [&protocol](const Arguments&, Console&) {
                        protocol.serve(std::cin, std::cout);
                        return Exit::Answered;
                    };
            }
        }
    }

    void declarePlay() {
        declare("moves", "List the legal moves", listMoves);

        CLI::App& player = declare("play", "Play moves", play);
        player.add_option("MOVE", arguments_.moves, "Moves, in order");
        player.add_option("--from", arguments_.moveList, "A file with one move a line");
        player.add_option("-o,--output", arguments_.output, "Write the position reached");

        player.add_flag("--find-loss", arguments_.findLoss,
                        "Tell which move made a puzzle unsolvable");
        addLimits(player);
        CLI::App& counter = declare("perft", "Count the move sequences of one length", perft);
        counter.add_option("DEPTH", arguments_.depth, "Their length")
            ->required()
            ->check(CLI::NonNegativeNumber);
        addLimits(counter);
    }

    void addVariation(CLI::App& command) {
        command.add_option("--set", arguments_.parameters, "A parameter of the route, such as k=3")
            ->allow_extra_args(false);
        command
            .add_option("--gadget", arguments_.standIns,
                        "ID=FILE: a gadget to stand in for a built-in one")
            ->allow_extra_args(false);
        command.add_option("--with", arguments_.with, "A gadget or a kit to make the reduction of")
            ->allow_extra_args(false);
    }

    void declareLab() {
        CLI::App& verifier = *app_.add_subcommand(
            "verify", "Check gadgets against their contracts, or else tell what they do");
        commands_[&verifier] = verify;
        verifier.add_option("FILE", arguments_.gadgetFiles, "Gadgets' files");
        verifier.add_flag("--all", arguments_.all, "Every built-in gadget");
        verifier.add_option("-o,--output", arguments_.output,
                            "Write the rig with the play that shows a failure");
        addLimits(verifier);

        CLI::App& demonstrator =
            declare("demonstrate", "Show how a gadget works; FILE may be a built-in one's id",
                    demonstrateGadget);
        demonstrator.add_option("-o,--output", arguments_.output,
                                "Write the rig with all the plays");
        addLimits(demonstrator);

        CLI::App& completer =
            declare("complete", "Fill a gadget's free region to meet its contract", complete);
        completer.add_flag("--shrink", arguments_.shrink, "Look for a smaller gadget instead");
        completer
            .add_option("--allow", arguments_.allowed,
                        "What may be put down, such as wall,floor,door; default: as the file says")
            ->delimiter(',')
            ->allow_extra_args(false);
        completer.add_flag("--verbose", arguments_.verbose, "Tell of every candidate");
        completer.add_option("-o,--output", arguments_.output, "Write the gadget found");
        addLimits(completer);

        constexpr int largestInstance = 1000;
        CLI::App& tester =
            *app_.add_subcommand("campaign", "Run seeded random instances through a reduction");
        commands_[&tester] = campaign;
        tester.add_option("--to", arguments_.target, "The target game");
        tester.add_option("--from", arguments_.sourceGame, "The source game");
        tester.add_option("--via", arguments_.route, "The route");
        tester.add_option("--seed", arguments_.seed, "The first seed")->capture_default_str();
        tester.add_option("--count", arguments_.count, "How many instances, over all shards")
            ->check(CLI::PositiveNumber)
            ->capture_default_str();
        tester.add_option("--size", arguments_.size, "Variables or nodes of an instance, at most")
            ->check(CLI::Range(1, largestInstance));
        tester.add_option("--shard", arguments_.shard, "I/N: run only every Nth instance");
        tester
            .add_flag("--json-lines", arguments_.jsonLines,
                      "Print a JSON object per instance as it ends")
            ->excludes(app_.get_option("--json"));
        tester.add_option("-o,--output", arguments_.output, "Write the first disagreement, shrunk");
        addVariation(tester);
        addLimits(tester);
    }

    void declareHomework() {
        CLI::App& assigner = *app_.add_subcommand(
            "assign", "Write each student's copy of a lesson, without answers");
        commands_[&assigner] = assign;
        assigner.add_option("LESSON", arguments_.file, "The teacher's lesson")->required();
        assigner.add_option("NAMES", arguments_.students, "A file with one name a line")
            ->required();
        assigner.add_option("-o,--output", arguments_.output, "The folder to write to")->required();

        CLI::App& marker = *app_.add_subcommand("mark", "Check students' answers by the rules");
        commands_[&marker] = mark;
        marker.add_option("LESSON", arguments_.file, "The teacher's lesson")->required();
        marker.add_option("ANSWER-FILE", arguments_.handedIn, "Answer files, or folders of them")
            ->required();
        marker.add_option("-o,--output", arguments_.output, "Write the table as CSV");
        marker
            .add_option_function<double>(
                "--time-limit", [this](double seconds) { arguments_.limits.seconds = seconds; },
                "Seconds for each answer; default: 10")
            ->check(CLI::NonNegativeNumber);
    }

    CLI::App app_{"Gadgetry's engine: solve, check, reduce and play positions.", "gadgetry-cli"};
    Arguments arguments_;
    std::map<const CLI::App*, Command> commands_;
};

/// Unwinding needs memory too, so the process ends here, with nothing more allocated.
template <bool AsJson>
[[noreturn]] void reportNoMemory() {
    static std::mutex first;
    first.lock();
    std::fputs(AsJson ? R"({"result":"unknown","error":"The memory limit ran out."})"
                        "\n"
                      : "unknown\n",
               stdout);
    std::fputs("error: The memory limit ran out.\n", stderr);
    std::fflush(stdout);
    std::_Exit(static_cast<int>(Exit::LimitReached));
}

Exit runCommandLine(int argc, char** argv) {
    // Known before parsing, so that a usage error is a JSON object too.
    Console console(std::find(argv, argv + argc, std::string_view("--json")) != argv + argc);
    std::set_new_handler(console.printsJson() ? reportNoMemory<true> : reportNoMemory<false>);
    Exit exit = Exit::BadInput;
    try {
        exit = CommandLine(builtInCatalog()).run(argc, argv, console);
    } catch (const Refusal& refusal) {
        console.fail(refusal.error());
    } catch (const std::bad_alloc&) {
        console.field("result", "unknown");
        console.fail({explain(StopReason::Memory)});
        exit = Exit::LimitReached;
    }
    if (!console.finish()) {
        return Exit::BadInput;
    }
    return exit == Exit::Answered && console.sawIllegalPly() ? Exit::Failed : exit;
}

}  // namespace
}  // namespace gadgetry::cli

int main(int argc, char** argv) {
    return static_cast<int>(gadgetry::cli::runCommandLine(argc, argv));
}
