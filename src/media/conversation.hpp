#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace tetris {

struct ProgramCall {
    std::filesystem::path file;
    std::vector<std::string> arguments;
    bool is_python = false;
    std::filesystem::path python;  ///< Empty for the system's usual one.
};

/// Another program, running beside ours. It and all that it has started end with this object.
class Conversation {
public:
    struct Heard {
        std::string said;        ///< On its standard output. A line may come in parts.
        std::string printed;     ///< On its standard error.
        bool has_ended = false;  ///< And all that it said has been heard.
    };

    virtual ~Conversation() = default;
    /// Throws `Error` if it has long stopped reading.
    virtual void say(std::string_view text) = 0;
    /// What has come since the last call. It waits up to `patience` for something, where a host can wait.
    virtual Heard listen(std::chrono::milliseconds patience) = 0;
};

}  // namespace tetris
