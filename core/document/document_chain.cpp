#include "core/document/document_chain.hpp"

#include <algorithm>

#include "core/graph/planar/layout.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry {
namespace {

Patch patchThatBuilds(const Board& finished) {
    Board board(finished.kind());
    BoardEdit edit(board);
    edit.resize(finished.extent());
    edit.setFormula(finished.formula());
    const Cell origin = finished.origin();
    for (int y = origin.y; y < origin.y + finished.extent().height; ++y) {
        const std::span<const std::uint8_t> row = finished.groundRow(y);
        for (auto first = row.begin(); first != row.end();) {
            const auto end = std::find_if(first, row.end(),
                                          [first](std::uint8_t kind) { return kind != *first; });
            edit.setGround({origin.x + static_cast<int>(first - row.begin()), y},
                           static_cast<int>(end - first), GroundKind(*first));
            first = end;
        }
    }
    for (const auto& [id, node] : finished.nodes()) {
        edit.setNode(id, node);
    }
    for (const auto& [id, edge] : finished.edges()) {
        edit.setEdge(id, edge);
    }
    for (const auto& [element, stack] : finished.stacks()) {
        edit.setStack(element, stack);
    }
    for (const auto& [key, value] : finished.settings()) {
        edit.setSetting(key, value);
    }
    return edit.take();
}

ChainLink linkInOneStep(const Document& document) {
    Budget unlimited;
    Construction construction(document.board.kind(), unlimited);
    construction.open({msg("reduce", "The board as it was saved"),
                       msg("reduce",
                           "The file does not hold the steps that built this board. Rebuild it "
                           "from its source to watch them.")});
    construction.apply(patchThatBuilds(document.board));
    construction.close();
    auto [board, trace] = construction.finish();
    return {document.game, document.game->descriptor().name, {std::move(board), std::move(trace)}};
}

bool linksPlayAlike(const ChainLink& one, const ChainLink& other) {
    const Board& board = one.stage.board;
    // A formula may be written otherwise once it has been saved, but the later boards would differ
    // if it meant anything else.
    return one.game == other.game && (board.formula() || playsAlike(board, other.stage.board));
}

/// Where only the drawing has changed, today's guides still translate play.
Chain withOldDrawing(Chain fresh, const Document& document) {
    if (document.built && std::ranges::equal(document.built->links, fresh.links, linksPlayAlike)) {
        for (std::size_t index = 1; index < fresh.links.size(); ++index) {
            ChainLink old = document.built->links[index];
            old.stage.guide = fresh.links[index].stage.guide;
            fresh.links[index] = std::move(old);
        }
        return fresh;
    }
    ChainLink& last = fresh.links.back();
    last.stage.trace = linkInOneStep(document).stage.trace;
    last.stage.board = document.board;
    last.schematic = nullptr;
    return fresh;
}

}  // namespace

Result<Chain> chainToWatch(const Document& document, Budget& budget) {
    const Derivation derivation = document.derivation.value_or(Derivation());
    Result<Chain> fresh = buildChain(derivation, budget);
    const Board& built = document.built ? document.built->result() : document.board;
    if (fresh ? looksAlike(fresh->result(), built) : budget.exhausted()) {
        return fresh;
    }
    if (fresh && playsAlike(fresh->result(), document.board)) {
        Chain chain = withOldDrawing(std::move(*fresh), document);
        chain.isOutdated = true;
        return chain;
    }
    return guarded([&] {
        Chain chain = document.built ? *document.built : chainFrom(derivation);
        placeNodes(chain.links.front().stage.board, budget);
        if (!document.built) {
            chain.links.push_back(linkInOneStep(document));
        }
        chain.links.back().stage.flaw =
            msg("reduce", "The route does not build this board now, so nothing carries over.");
        chain.isOutdated = true;
        return chain;
    });
}

}  // namespace gadgetry
