#pragma once

#include <stdexcept>

namespace tetris {

/// A job that cannot be done, with a message meant for the user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace tetris
