#include "bridge/program/hub.hpp"

#include <cstdio>
#include <utility>

#include <fmt/core.h>

#include "core/common/error.hpp"

namespace palestra::bridge {
namespace {

namespace protocol = pads::protocol;

/// For the terminal: what has happened to the board, and the remedy.
std::string describe_board(const protocol::BoardStatus& board) {
  switch (board.state) {
    case BoardState::off:
    case BoardState::starting: break;
    case BoardState::searching:
      if (!board.path.empty())
        return fmt::format("{} is not there. Plug the board in, or check --serial.", board.path);
      return "No Arduino found. Plug one in, or choose its port in the page or with --serial.";
    case BoardState::several: return "Several Arduinos found. Choose one in the page or with --serial.";
    case BoardState::ready: return fmt::format("The board on {} is ready.", board.path);
    case BoardState::unplugged:
      return fmt::format("The board on {} is unplugged. Waiting for it.", board.path);
    case BoardState::busy:
      return fmt::format("{} is busy. Close the Arduino IDE's serial monitor, or another bridge.",
                         board.path);
    case BoardState::denied:
      return fmt::format("No permission for {}. Run: sudo usermod -aG dialout $USER, and log in again.",
                         board.path);
    case BoardState::failed:
      return fmt::format("Cannot open {}: {}. Replug it, or choose another port.", board.path, board.detail);
  }
  return "";
}

}  // namespace

Hub::Hub(host::Server& server, Speaker& speaker, const BoardOptions& board)
    : server_(server),
      speaker_(speaker),
      board_status_{.choice = board.choice},
      board_(board, {.status =
                         [this](const protocol::BoardStatus& status) {
                           server_.post([this, status] { board_changed(status); });
                         },
                     .pad =
                         [this](pads::PadEvent event) {
                           server_.post([this, event] {
                             if (controller_) send(*controller_, event);
                           });
                         }}) {}

void Hub::opened(host::ClientId client) {
  clients_.insert(client);
  send(client, protocol::Hello{.release = PALESTRA_VERSION});
  send_status(client);
}

void Hub::received(host::ClientId client, std::string_view text) {
  try {
    obey(client, protocol::decode_command(text));
  } catch (const InputError& error) {
    send(client, protocol::Error{error.what()});
  }
}

void Hub::closed(host::ClientId client) {
  clients_.erase(client);
  if (controller_ == client) give_control(std::nullopt);
}

void Hub::obey(host::ClientId client, const protocol::Command& command) {
  if (const auto* claim = std::get_if<protocol::Claim>(&command)) {
    const bool changes_hands = controller_ != client && (claim->force || !controller_);
    return changes_hands ? give_control(client) : send_status(client);
  }
  if (std::holds_alternative<protocol::Release>(command)) {
    return controller_ == client ? give_control(std::nullopt) : send_status(client);
  }
  if (std::holds_alternative<protocol::Ping>(command)) return send(client, protocol::Pong{});
  if (std::holds_alternative<protocol::ListPorts>(command)) {
    board_.refresh_ports();
    return send_status(client);
  }

  if (controller_ != client) throw InputError("This page does not have control. Send \"claim\" first.");
  if (const auto* show = std::get_if<protocol::ShowLights>(&command)) board_.show(show->lights);
  if (const auto* play = std::get_if<protocol::PlayMusic>(&command)) speaker_.play(play->track);
  if (const auto* volume = std::get_if<protocol::SetVolume>(&command)) speaker_.set_volume(volume->percent);
  if (const auto* port = std::get_if<protocol::ChoosePort>(&command)) board_.choose(port->choice);
}

void Hub::give_control(std::optional<host::ClientId> client) {
  controller_ = client;
  board_.show(pads::Lights::breathe);
  speaker_.play(std::nullopt);
  for (const host::ClientId other : clients_) send_status(other);
}

void Hub::board_changed(protocol::BoardStatus status) {
  const std::string news = describe_board(status);
  if (!news.empty() && news != describe_board(board_status_))
    std::fprintf(stderr, "Pads: %s\n", news.c_str());
  board_status_ = std::move(status);
  for (const host::ClientId client : clients_) send_status(client);
}

void Hub::send(host::ClientId client, const protocol::Report& report) {
  server_.send(client, protocol::encode(report));
}

void Hub::send_status(host::ClientId client) {
  using protocol::Control;
  const Control control = !controller_            ? Control::nobody
                          : controller_ == client ? Control::you
                                                  : Control::other;
  send(client,
       protocol::Status{.control = control, .board = board_status_, .has_audio = speaker_.is_available()});
}

}  // namespace palestra::bridge
