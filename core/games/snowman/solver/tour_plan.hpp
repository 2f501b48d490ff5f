#pragma once

#include "core/lab/completion/encoding.hpp"

namespace gadgetry::snowman {

/// That a cell holds a ball of this size at the start.
Literal holdsBall(completion::Encoding& encoding, ElementId cell, int size);

/// Assuming the result, the gadget comes with one play that makes every turn the contract demands
/// and then builds its snowmen, with at most `pushes` pushes between two turns. Nowhere along that
/// play can a forbidden turn be made and then undone on foot.
///
/// It takes a port for a door that closes from the field and opens from inside, and knows neither
/// snow nor knocking a ball off. So it only proposes, and no verdict rests on it. False for a
/// contract whose tour is too long.
Literal planTour(completion::Encoding& encoding, const Machine& contract, int pushes);

/// Assuming the result, no ball can roll out of the gadget. One that can has far more plays to
/// check.
Literal planKeptBalls(completion::Encoding& encoding);

/// Assuming the result, one can walk inside between the fixed gaps in the border that are no ports.
Literal planLinkedGaps(completion::Encoding& encoding);

}  // namespace gadgetry::snowman
