#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "bridge/serial/finder.hpp"
#include "bridge/serial/ports.hpp"
#include "core/pads/board_link.hpp"
#include "core/pads/protocol.hpp"

namespace palestra::bridge {

struct BoardOptions {
  /// "auto", "none" or a path.
  std::string choice{pads::protocol::automatic_port};
  int baud = 9600;
  pads::BoardLink::Speed speed = pads::BoardLink::Speed::agreed;
};

/// Keeps the board connected and showing the right lights. It has a thread of its own, because listing and
/// opening ports can block, and libserialport's way of waiting works on every system.
class Board {
 public:
  /// Called on the board's thread.
  struct Listener {
    std::function<void(pads::protocol::BoardStatus)> status;
    std::function<void(pads::PadEvent)> pad;
  };

  Board(BoardOptions options, Listener listener);
  /// Leaves the lights in standby.
  ~Board();

  void show(pads::Lights lights);
  /// Throws InputError unless it is "auto", "none", a listed port or the one on the command line.
  void choose(const std::string& choice);
  /// Ports are listed by themselves only while a board is being looked for.
  void refresh_ports();

 private:
  using Clock = std::chrono::steady_clock;
  using Lock = std::unique_lock<std::mutex>;

  void run();
  void take_choice();
  void update_ports(Lock& lock);
  void look_for_board(Lock& lock);
  void listen(Lock& lock);
  void disconnect();
  void flush();
  void publish();

  const BoardOptions options_;
  const Listener listener_;

  std::mutex mutex_;
  std::condition_variable wake_;
  bool stopping_ = false;
  bool wants_ports_ = false;
  std::optional<std::string> new_choice_;
  pads::Lights lights_ = pads::Lights::breathe;

  /// The rest is replaced only by the board's thread.
  BoardFinder finder_;
  pads::protocol::BoardStatus status_;
  std::optional<pads::protocol::BoardStatus> published_;
  bool was_connected_ = false;
  std::unique_ptr<SerialLine> line_;
  bool line_is_fast_ = false;
  pads::BoardLink link_{lights_};
  Clock::time_point link_time_;

  std::thread thread_;
};

}  // namespace palestra::bridge
