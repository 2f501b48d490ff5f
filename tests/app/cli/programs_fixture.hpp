#pragma once

#include <cstdlib>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include "core/base/file.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

struct Finished {
    int status;
    std::string out;
    std::string errors;

    nlohmann::json json() const { return nlohmann::json::parse(out); }
};

class Programs : public testing::Test {
protected:
    /// `before` is shell commands that set the program's limits.
    Finished run(const std::string& program, const std::string& arguments,
                 const std::string& before = "") const {
        const std::string command =
            before + "cd '" + folder.path("") +
            "' && env -u DISPLAY -u WAYLAND_DISPLAY -u QT_QPA_PLATFORM '" GADGETRY_PROGRAM_DIR "/" +
            program + "' " + arguments + " >stdout 2>stderr";
        const int status = std::system(command.c_str());
        return {WEXITSTATUS(status), contentOf("stdout"), contentOf("stderr")};
    }

    Finished cli(const std::string& arguments) const { return run("gadgetry-cli", arguments); }

    std::string contentOf(const std::string& name) const {
        return must(readTextFile(folder.path(name)));
    }

    void SetUp() override {
        folder.write("true.qbf", "forall x exists y: (x | !y) & (!x | y)\n");
        folder.write("false.qdimacs", "p cnf 2 2\na 1 0\ne 2 0\n1 2 0\n1 -2 0\n");
        folder.write(
            "maze.json",
            R"({"format": "gadgetry", "version": 1, "game": "maze", "position": {"rows": ["..."], "start": [0,0], "exit": [2,0]}})");
    }

    TemporaryFolder folder;
};

}  // namespace gadgetry::test
