#include "bridge/serial/finder.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

namespace palestra::bridge {

using pads::protocol::BoardState;
using pads::protocol::Port;

namespace {

/// Clones use chips that are also in printers and meters, so they are listed but never opened unasked.
bool is_arduino(const Port& port) {
  return port.usb_id.starts_with("2341:") || port.usb_id.starts_with("2a03:");
}

bool has_same_usb_identity(const Port& a, const Port& b) {
  return a.usb_id == b.usb_id && a.serial_number == b.serial_number;
}

const Port* port_at(const std::string& path, const std::vector<Port>& ports) {
  const auto found =
      std::find_if(ports.begin(), ports.end(), [&](const Port& port) { return port.path == path; });
  return found == ports.end() ? nullptr : &*found;
}

/// For names such as /dev/serial/by-id/...
std::string follow_links(const std::string& path) {
  std::error_code error;
  const std::filesystem::path target = std::filesystem::canonical(path, error);
  return error ? path : target.string();
}

}  // namespace

BoardFinder::BoardFinder(std::string choice, bool may_be_unlisted)
    : choice_(std::move(choice)), may_be_unlisted_(may_be_unlisted) {}

BoardFinder::Finding BoardFinder::find(const std::vector<Port>& ports) const {
  if (choice_ == pads::protocol::no_port) return {BoardState::off};
  if (board_ && !board_->usb_id.empty()) return find_again(ports);

  if (choice_ == pads::protocol::automatic_port) {
    const auto count = std::count_if(ports.begin(), ports.end(), is_arduino);
    if (count != 1) return {count == 0 ? BoardState::searching : BoardState::several};
    return {BoardState::starting, std::find_if(ports.begin(), ports.end(), is_arduino)->path};
  }
  if (port_at(choice_, ports)) return {BoardState::starting, choice_};
  if (may_be_unlisted_) return {BoardState::starting, follow_links(choice_)};
  return {BoardState::searching, choice_};
}

BoardFinder::Finding BoardFinder::find_again(const std::vector<Port>& ports) const {
  const Port* const in_place = port_at(board_->path, ports);
  if (in_place && has_same_usb_identity(*in_place, *board_)) return {BoardState::starting, in_place->path};
  // Under another name, only a serial number tells a board from its twin.
  for (const Port& port : ports) {
    if (serial_number_is_unique_ && has_same_usb_identity(port, *board_))
      return {BoardState::starting, port.path};
  }
  return {BoardState::unplugged, board_->path};
}

void BoardFinder::remember(const std::string& path, const std::vector<Port>& ports) {
  const Port* const port = port_at(path, ports);
  if (!port) return;
  board_ = *port;
  const auto is_twin = [&](const Port& other) { return has_same_usb_identity(other, *port); };
  serial_number_is_unique_ =
      !port->serial_number.empty() && std::count_if(ports.begin(), ports.end(), is_twin) == 1;
}

}  // namespace palestra::bridge
