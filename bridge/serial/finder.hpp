#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/pads/protocol.hpp"

namespace palestra::bridge {

/// Decides which port to open. Once a board has been found, no other will do.
class BoardFinder {
 public:
  struct Finding {
    /// `starting` if `path` should be opened, or else why not.
    pads::protocol::BoardState state;
    std::string path;
  };

  /// `choice` is "auto", "none" or a path. A path that is not listed is opened only if `may_be_unlisted`.
  BoardFinder(std::string choice, bool may_be_unlisted);

  Finding find(const std::vector<pads::protocol::Port>& ports) const;
  /// Call when `path` has been opened.
  void remember(const std::string& path, const std::vector<pads::protocol::Port>& ports);

 private:
  Finding find_again(const std::vector<pads::protocol::Port>& ports) const;

  std::string choice_;
  bool may_be_unlisted_;
  std::optional<pads::protocol::Port> board_;
  bool serial_number_is_unique_ = false;
};

}  // namespace palestra::bridge
