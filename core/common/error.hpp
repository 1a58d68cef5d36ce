#pragma once

#include <stdexcept>

#include "core/common/message.hpp"

namespace palestra {

/// Something that a user gave us is wrong. The message names the place, the cause and the remedy.
/// Any other exception is a bug of ours or a failure of the machine.
class InputError : public std::runtime_error {
 public:
  /// For the programs that speak only English. The core always gives a Message.
  using std::runtime_error::runtime_error;
  explicit InputError(Message message)
      : std::runtime_error(message.english()), message_(std::move(message)) {}

  /// The same as what(), in every language.
  Message message() const { return message_.empty() ? Message::verbatim(what()) : message_; }

 private:
  Message message_;
};

/// An InputError's message, or else what() verbatim.
Message message_of(const std::exception& error);

}  // namespace palestra
