#pragma once

#include "core/trace/route.hpp"

/// For the routes that start from Hamiltonian cycle on planar graphs of degree 3.
namespace gadgetry::hamilton {

/// With sources to show and to test it on.
Route tourRoute(const char* id, Message name, std::string citation, Stages stages);
Route directedTourRoute(const char* id, Message name, std::string citation, Stages stages);

/// Random sources, with and without a cycle. A graph has at least 4 nodes, and at most `size`
/// if that is more. An undirected one can lack a cycle only from 10 nodes on.
Board randomCubicPlanar(std::uint64_t seed, int size);
Board randomPlanarDigraph(std::uint64_t seed, int size);

Board tetrahedronGraph();
Board prismGraph();
Board directedPrism();

}  // namespace gadgetry::hamilton
