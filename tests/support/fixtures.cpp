#include "tests/support/fixtures.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "core/base/file.hpp"
#include "core/board/edit/graph_edits.hpp"
#include "core/catalog.hpp"
#include "core/logic/formats.hpp"

namespace gadgetry::test {

std::filesystem::path shared(const std::string& relative) {
    return std::filesystem::path(GADGETRY_SOURCE_DIR) / ".." / "shared" / relative;
}

std::filesystem::path testData(const std::string& relative) {
    return std::filesystem::path(GADGETRY_SOURCE_DIR) / "tests" / "data" / relative;
}

std::vector<std::map<std::string, std::string>> readTable(const std::filesystem::path& path) {
    std::istringstream file(must(readTextFile(path)));
    std::vector<std::string> names;
    std::vector<std::map<std::string, std::string>> rows;
    for (std::string line; std::getline(file, line);) {
        std::vector<std::string> cells;
        std::istringstream row(line);
        for (std::string cell; std::getline(row, cell, '\t');) {
            cells.push_back(cell);
        }
        if (names.empty()) {
            names = cells;
            continue;
        }
        rows.emplace_back();
        for (std::size_t column = 0; column < cells.size(); ++column) {
            rows.back()[names[column]] = cells[column];
        }
    }
    return rows;
}

const Gadget* findGadget(std::string_view id) {
    return builtInCatalog().findGadget(id);
}

Formula parse(const std::string& text) {
    Warnings warnings;
    return must(readTypedFormula(text, warnings));
}

Document load(const std::filesystem::path& path, int index) {
    Warnings warnings;
    return must(loadDocument(builtInCatalog(), path, {index}, warnings));
}

Board position(const std::string& game, const std::string& json) {
    return must(guarded([&] { return findGame(game)->read(JsonView::parse(json)); }));
}

Verdict solve(const std::string& game, const Board& board, SolveOptions options) {
    Budget unlimited;
    return must(findGame(game)->solve(board, options, unlimited));
}

Chain reduce(const Board& formula, const std::string& target, const std::string& route) {
    Budget unlimited;
    return must(buildChain({findRoute("formula", target, route), formula}, unlimited));
}

Formula randomCircuit(std::uint64_t seed, bool innerQuantifiers) {
    Random random(seed);
    const int variables = random.between(1, 4);
    Formula formula;
    formula.names.resize(variables);
    for (int number = 1; number <= variables; ++number) {
        if (!random.oneIn(5)) {
            formula.prefix.push_back(
                {random.oneIn(2) ? Quantifier::Exists : Quantifier::Forall, Variable(number)});
        }
    }
    Circuit circuit;
    const auto anySignal = [&] {
        const bool gate = !circuit.gates.empty() && random.oneIn(2);
        return Signal{gate,
                      gate ? random.below(countOf(circuit.gates)) : random.between(1, variables),
                      random.oneIn(2)};
    };
    for (int gates = random.between(1, 7); gates > 0; --gates) {
        Gate gate{static_cast<Connective>(random.below(innerQuantifiers ? 8 : 6))};
        int inputs = gate.connective == Connective::Ite ? 3 : 2;
        if (gate.connective == Connective::And || gate.connective == Connective::Or) {
            inputs = random.below(4);
        }
        if (gate.quantifies()) {
            inputs = 1;
            gate.bound.emplace_back(random.between(1, variables));
        }
        for (; inputs > 0; --inputs) {
            gate.inputs.push_back(anySignal());
        }
        circuit.output = circuit.add(gate);
    }
    circuit.output.negated = circuit.gates.back().quantifies() || random.oneIn(2);
    formula.matrix = circuit;
    finishFormula(formula);
    return formula;
}

Board latticeGraph(int side, std::uint64_t seed) {
    Random random(seed);
    Board board(BoardKind::Graph);
    BoardEdit edit(board);
    for (int node = 0; node < side * side; ++node) {
        const Cell cell{node % side, node / side};
        edit.addNode({std::to_string(node), Point{100.0 * cell.x, 100.0 * cell.y}});
        const auto connect = [&](bool exists, int earlier, int chances) {
            if (exists && !random.oneIn(chances)) {
                edit.addEdge({ElementId::node(earlier), ElementId::node(node), true});
            }
        };
        connect(cell.x > 0, node - 1, 6);
        connect(cell.y > 0, node - side, 6);
        connect(cell.x > 0 && cell.y > 0 && random.oneIn(3), node - side - 1, 2);
    }
    return board;
}

TemporaryFolder::TemporaryFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "gadgetry-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("no temporary folder");
    }
    folder_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string TemporaryFolder::write(const std::string& name, const std::string& text) const {
    std::ofstream(path(name), std::ios::binary) << text;
    return path(name);
}

}  // namespace gadgetry::test
