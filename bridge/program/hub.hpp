#pragma once

#include <optional>
#include <set>
#include <string_view>

#include "bridge/audio/speaker.hpp"
#include "bridge/http/server.hpp"
#include "bridge/serial/board.hpp"
#include "core/pads/protocol.hpp"

namespace palestra::bridge {

/// Joins the pages to the board and the speaker. One page at a time has control; the rest only watch.
/// It knows nothing of the game, and runs on the server's thread.
class Hub {
 public:
  Hub(Server& server, Speaker& speaker, const BoardOptions& board);

  void opened(ClientId client);
  void received(ClientId client, std::string_view text);
  void closed(ClientId client);

 private:
  void obey(ClientId client, const pads::protocol::Command& command);
  void give_control(std::optional<ClientId> client);
  void board_changed(pads::protocol::BoardStatus status);
  void send(ClientId client, const pads::protocol::Report& report);
  void send_status(ClientId client);

  Server& server_;
  Speaker& speaker_;
  std::set<ClientId> clients_;
  std::optional<ClientId> controller_;
  pads::protocol::BoardStatus board_status_;
  Board board_;
};

}  // namespace palestra::bridge
