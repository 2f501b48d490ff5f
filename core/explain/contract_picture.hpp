#pragma once

#include "core/explain/narrated_play.hpp"
#include "core/lab/gadget_check.hpp"

namespace gadgetry {

/// A contract as the papers on gadgets draw it: a box of ports for each state. A rule over signals
/// is sentences and a table instead. What a check has found is marked on it.
struct ContractPicture {
    enum class Mark : std::uint8_t {
        Demanded,
        /// Allowed, but the gadget need not offer it.
        Allowed,
        /// Demanded, and the gadget does not offer it.
        Missing,
        /// The gadget offers it, and the contract does not allow it.
        Forbidden
    };

    struct RimPort {
        std::string name;
        /// On the rim of the square from (-1, -1) to (1, 1).
        Point place;
    };

    /// An arrow through a box. It is a loop if it leaves by its way in.
    struct Way {
        std::size_t from = 0;
        std::size_t to = 0;
        Mark mark = Mark::Demanded;
        /// The states that it may lead to. Empty if it changes nothing.
        std::vector<MachineState> next = {};
        bool isTwoWay = false;
    };

    struct Sentence {
        Message text;
        Mark mark = Mark::Demanded;
    };

    struct Box {
        MachineState state;
        std::vector<Way> ways = {};
        /// What no arrow can show, such as a signal, a cost or a win.
        std::vector<Sentence> notes = {};
    };

    /// The signals' values, and then whether they may occur and what is possible with them.
    struct Table {
        std::vector<Message> columns;
        std::vector<std::vector<Sentence>> rows;
    };

    /// In the order in which they lie round the gadget.
    std::vector<RimPort> ports = {};
    /// Empty for a rule, whose one box shows each way that it ever opens.
    std::vector<std::string> stateNames = {};
    std::vector<Box> boxes = {};
    std::vector<Sentence> sentences = {};
    std::optional<Table> table = {};

    /// How many arrows, notes, sentences and cells have that mark.
    int count(Mark mark) const;
};

/// With nothing marked. Refuses (see `guarded`) a contract that does not fit the gadget's ports.
ContractPicture pictureContract(const Gadget& gadget, const Contract& contract);
/// The gadget's own, with what the report has found.
ContractPicture pictureContract(const Gadget& gadget, const GadgetReport& report);

}  // namespace gadgetry
