#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/pads/protocol.hpp"

namespace palestra::bridge {

using pads::protocol::BoardState;
using pads::protocol::Port;

/// The system's serial ports, USB ones first.
std::vector<Port> list_ports();

/// An open port, 8N1. One thread may wait on it while another writes.
class SerialLine {
 public:
  virtual ~SerialLine() = default;

  /// Returns early when there is something to read, or the port has gone.
  virtual void wait(std::chrono::milliseconds limit) = 0;
  /// What has arrived, perhaps no bytes. Nothing once the port has gone.
  virtual std::optional<std::string> read() = 0;
  /// Never waits: what a stalled port cannot take is dropped.
  virtual void write(std::string_view bytes) = 0;
  /// A port that refuses the speed keeps its old one.
  virtual void set_baud(int baud) = 0;
};

class OpenError : public std::runtime_error {
 public:
  OpenError(BoardState why, const std::string& detail) : std::runtime_error(detail), state(why) {}
  BoardState state;
};

/// Opens the port for this program alone. Throws OpenError.
std::unique_ptr<SerialLine> open_line(const std::string& path, int baud);

}  // namespace palestra::bridge
