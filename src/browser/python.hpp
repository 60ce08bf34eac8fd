#pragma once

#include <memory>

#include "media/conversation.hpp"

namespace tetris::browser {

/// Runs our adapter in Pyodide, in a Worker of its own.
std::unique_ptr<Conversation> start_python(const ProgramCall& call);

}  // namespace tetris::browser
