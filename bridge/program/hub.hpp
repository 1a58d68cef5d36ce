#pragma once

#include <optional>
#include <set>
#include <string_view>

#include "bridge/audio/speaker.hpp"
#include "bridge/serial/board.hpp"
#include "core/pads/protocol.hpp"
#include "host/http_server.hpp"

namespace palestra::bridge {

/// Joins the pages to the board and the speaker. One page at a time has control; the rest only watch.
/// It knows nothing of the game, and runs on the server's thread.
class Hub {
 public:
  Hub(host::Server& server, Speaker& speaker, const BoardOptions& board);

  void opened(host::ClientId client);
  void received(host::ClientId client, std::string_view text);
  void closed(host::ClientId client);

 private:
  void obey(host::ClientId client, const pads::protocol::Command& command);
  void give_control(std::optional<host::ClientId> client);
  void board_changed(pads::protocol::BoardStatus status);
  void send(host::ClientId client, const pads::protocol::Report& report);
  void send_status(host::ClientId client);

  host::Server& server_;
  Speaker& speaker_;
  std::set<host::ClientId> clients_;
  std::optional<host::ClientId> controller_;
  pads::protocol::BoardStatus board_status_;
  Board board_;
};

}  // namespace palestra::bridge
