#pragma once

#include <memory>

#include "media/conversation.hpp"

// As the functions of `Host`, with a child process.
namespace tetris {

std::unique_ptr<Conversation> start_conversation(const ProgramCall& call);
std::string pip_advice(const std::string& module, const std::filesystem::path& python);

}  // namespace tetris
