// Other programs, side by side with ours. Both run as processes, on one thread.

#include <cmath>

#include <QElapsedTimer>

#include "tests/benchmarks/peers.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

namespace {

template <class Work>
double secondsFor(const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

bool hasOutsideData(benchmark::State& state) {
    const bool there = std::filesystem::exists(shared("data"));
    if (!there) {
        state.SkipWithError("../shared is not there");
    }
    return there;
}

/// The best of three runs, and the answer.
std::pair<double, QString> timePerft(const QString& program, const QString& start, int depth) {
    UhpProcess engine(program);
    engine.ask("newgame " + start);
    std::pair<double, QString> best(INFINITY, {});
    for (int run = 0; run < 3; ++run) {
        best.first = std::min(best.first, secondsFor([&] {
                                  best.second = engine.ask("perft " + QString::number(depth));
                              }));
    }
    return best;
}

void perftBesideNokamute(benchmark::State& state) {
    const std::optional<QString> peer = findPeer(state, "nokamute");
    if (!peer || !hasOutsideData(state)) {
        return;
    }
    const auto outside = [rows = readTable(shared("data/hive/perft.tsv"))](int number) {
        constexpr std::size_t rowsPerPosition = 4;
        return QString::fromStdString(rows.at((number - 1) * rowsPerPosition).begin()->second);
    };
    const std::vector<std::pair<QString, int>> positions = {
        {"Base", 6}, {"Base+MLP", 6}, {outside(2), 4}, {outside(3), 4}, {outside(11), 4}};
    for ([[maybe_unused]] auto round : state) {
        double product = 1;
        for (int index = 0; index < countOf(positions); ++index) {
            const auto& [start, depth] = positions[index];
            const auto [ours, count] = timePerft(ourCommandLine(), start, depth);
            const auto [theirs, report] = timePerft(*peer, start, depth);
            if (!report.split(' ').contains(count)) {
                state.SkipWithError("the counts differ");
            }
            state.counters["ratio_" + std::to_string(index + 1)] = theirs / ours;
            product *= theirs / ours;
        }
        state.counters["times_as_fast"] = std::pow(product, 1.0 / countOf(positions));
    }
}

BENCHMARK(perftBesideNokamute)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

/// Two games share a random opening of four plies, with the colours swapped. Returns our points.
double playNokamute(const QString& peer, int game, const QString& limit) {
    constexpr int openingPlies = 4;
    constexpr int mostPlies = 120;
    UhpProcess ours(ourCommandLine());
    UhpProcess theirs(peer);
    ours.ask("options set RepetitionDraws True");
    theirs.ask("options set NumThreads 1");
    theirs.ask("options set BackgroundPondering False");
    const QString type = game / 2 % 2 == 0 ? "Base+MLP" : "Base";
    ours.ask("newgame " + type);
    theirs.ask("newgame " + type);
    Random random(game / 2);
    for (int ply = 0; ply < mostPlies; ++ply) {
        QString move;
        if (ply < openingPlies) {
            const QStringList moves = ours.ask("validmoves").split(';');
            move = moves[random.below(static_cast<int>(moves.size()))];
        } else if (ply % 2 == game % 2) {
            move = ours.ask("bestmove time 00:00:" + limit);
        } else {
            move = theirs.ask("bestmove seconds " + limit);
        }
        const QString result = ours.ask("play " + move).section(';', 1, 1);
        const QString theirResult = theirs.ask("play " + move).section(';', 1, 1);
        if (result.isEmpty() || theirResult.isEmpty()) {
            throw std::runtime_error("a move was refused: " + move.toStdString());
        }
        if (result.endsWith("Wins")) {
            return (result == "WhiteWins") == (game % 2 == 0) ? 1 : 0;
        }
        if (result == "Draw" || theirResult == "Draw") {
            break;
        }
    }
    return 0.5;
}

/// The argument is the milliseconds a move.
void matchAgainstNokamute(benchmark::State& state) {
    constexpr int games = 40;
    const std::optional<QString> peer = findPeer(state, "nokamute");
    if (!peer) {
        return;
    }
    const QString limit = QString::number(static_cast<double>(state.range(0)) / 1000);
    for ([[maybe_unused]] auto round : state) {
        // The threads share the games out, and their counters are added up.
        for (int game = state.thread_index(); game < games; game += state.threads()) {
            const double points = playNokamute(*peer, game, limit);
            state.counters[points == 0.5 ? "drawn" : points == 1 ? "won" : "lost"].value += 1;
            state.counters["percent"].value += 100 * points / games;
        }
    }
}

BENCHMARK(matchAgainstNokamute)
    ->Arg(100)
    ->Arg(1000)
    ->Threads(2)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);

/// By the exit status that QDIMACS lays down.
std::string answerOf(const QString& program, const QStringList& arguments,
                     int milliseconds = 10'000) {
    QProcess solver;
    solver.setStandardOutputFile(QProcess::nullDevice());
    solver.start(program, arguments);
    if (!solver.waitForFinished(milliseconds)) {
        solver.kill();
        solver.waitForFinished();
        return "unknown";
    }
    return solver.exitCode() == 10 ? "true" : solver.exitCode() == 20 ? "false" : "unknown";
}

/// DepQBF gets each file as our QDIMACS, and the conversion is not on its clock.
void qbfBesideDepqbf(benchmark::State& state) {
    const std::optional<QString> peer = findPeer(state, "depqbf");
    if (!peer || !hasOutsideData(state)) {
        return;
    }
    const TemporaryFolder folder;
    const std::string clauses = folder.path("clauses.qdimacs");
    for ([[maybe_unused]] auto round : state) {
        for (const auto& row : readTable(shared("data/qbf/expected.tsv"))) {
            const auto score = [&](const std::string& who, const QString& program,
                                   const QStringList& arguments) {
                std::string answer;
                state.counters[who + "_s"].value +=
                    secondsFor([&] { answer = answerOf(program, arguments); });
                state.counters[who + "_solved"].value += answer == row.at("truth") ? 1 : 0;
                if (answer != row.at("truth") && answer != "unknown") {
                    state.SkipWithError((who + " is wrong on " + row.at("file")).c_str());
                }
            };
            const std::string file = shared("data/qbf/" + row.at("file"));
            Warnings warnings;
            must(saveDocument(builtInCatalog(), load(file), clauses, warnings));
            score("ours", ourCommandLine(),
                  {"solve", "--qdimacs", "--no-check", "--threads", "1",
                   QString::fromStdString(file)});
            score("depqbf", *peer, {QString::fromStdString(clauses)});
        }
    }
}

/// Every file of the folder that GADGETRY_QBF_FILES names. We get half of DepQBF's time.
void qbfFolderBesideDepqbf(benchmark::State& state) {
    const std::optional<QString> peer = findPeer(state, "depqbf");
    const std::string named = qEnvironmentVariable("GADGETRY_QBF_FILES").toStdString();
    if (!peer || !std::filesystem::is_directory(named)) {
        state.SkipWithError("it needs DepQBF, and a folder in GADGETRY_QBF_FILES");
        return;
    }
    const TemporaryFolder folder;
    const std::string clauses = folder.path("clauses.qdimacs");
    const auto score = [&](const std::string& who, const QString& program,
                           const QStringList& arguments, int milliseconds) {
        std::string answer;
        state.counters[who + "_s"].value +=
            secondsFor([&] { answer = answerOf(program, arguments, milliseconds); });
        state.counters[who + "_solved"].value += answer != "unknown" ? 1 : 0;
        return answer;
    };
    for ([[maybe_unused]] auto round : state) {
        for (const auto& file : std::filesystem::directory_iterator(named)) {
            Warnings warnings;
            must(saveDocument(builtInCatalog(), load(file.path()), clauses, warnings));
            const std::string ours = score("ours", ourCommandLine(),
                                           {"solve", "--qdimacs", "--no-check", "--threads", "1",
                                            QString::fromStdString(file.path())},
                                           1500);
            const std::string theirs =
                score("depqbf", *peer, {QString::fromStdString(clauses)}, 3000);
            if (ours != theirs && ours != "unknown" && theirs != "unknown") {
                state.SkipWithError(("the answers differ on " + file.path().string()).c_str());
            }
        }
    }
}

BENCHMARK(qbfFolderBesideDepqbf)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(qbfBesideDepqbf)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

}  // namespace
}  // namespace gadgetry::test
