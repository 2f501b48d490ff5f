#pragma once

#include "core/lab/completion/designer.hpp"

namespace gadgetry::maze {

/// Learns from a refuted candidate about every walk with the same events, however it runs, in all
/// candidates with as many doors.
const Designer& designer();

}  // namespace gadgetry::maze
