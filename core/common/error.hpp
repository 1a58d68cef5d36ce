#pragma once

#include <stdexcept>

namespace palestra {

/// Something that a user gave us is wrong. The message names the place, the cause and the remedy.
/// Any other exception is a bug of ours or a failure of the machine.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace palestra
