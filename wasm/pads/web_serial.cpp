#include "wasm/pads/web_serial.hpp"

#include <utility>

namespace palestra::page::pads_ui {

using pads::protocol::BoardState;

WebSerial::WebSerial(std::function<void(pads::PadEvent)> on_pad) : on_pad_(std::move(on_pad)) {
  const browser::Message supported = browser::call("serial:supported");
  is_supported_ = supported.data().boolean();
  subscriptions_.push_back(browser::listen("serial:state", [this](const browser::Message& state) {
    set_port_state(static_cast<BoardState>(state.data().choice(pads::protocol::board_state_names)));
  }));
  subscriptions_.push_back(browser::listen("serial:data", [this](const browser::Message& data) {
    catch_up();
    if (link_) link_->receive(data.bytes);
    pump();
  }));
  subscriptions_.push_back(
      browser::listen("page:leaving", [this](const browser::Message&) { show(pads::Lights::breathe); }));
}

void WebSerial::pick(std::function<void()> chosen) {
  picking_ =
      browser::call_later("serial:pick", {}, [chosen = std::move(chosen)](const browser::Message& picked) {
        if (picked.error().empty() && picked.data().boolean()) chosen();
      });
}

void WebSerial::open() {
  browser::call("serial:open");
  set_port_state(BoardState::searching);
}

void WebSerial::close() {
  if (link_) link_->show(pads::Lights::breathe);
  set_port_state(BoardState::off);
  browser::call("serial:close");
}

void WebSerial::show(pads::Lights lights) {
  lights_ = lights;
  catch_up();
  if (link_) link_->show(lights);
  pump();
}

BoardState WebSerial::state() const {
  return link_ && link_->is_listening() ? BoardState::ready : port_state_;
}

void WebSerial::set_port_state(BoardState state) {
  pump();
  // The link goes before its pads come up, or the game's answer to that would undo the standby of `close`.
  std::optional<pads::BoardLink> old_link = std::exchange(link_, std::nullopt);
  timer_ = {};
  port_state_ = state;
  if (old_link) {
    old_link->release_all();
    for (const pads::PadEvent event : old_link->take_events()) on_pad_(event);
  }
  if (state != BoardState::starting) return;

  link_.emplace(lights_);
  link_time_ = static_cast<pads::Milliseconds>(browser::now_ms());
  pump();
}

/// The link notes when it sends, so it must know the time first.
void WebSerial::catch_up() {
  const auto now = static_cast<pads::Milliseconds>(browser::now_ms());
  if (link_) link_->advance(now - std::exchange(link_time_, now));
}

void WebSerial::pump() {
  if (!link_) return;
  catch_up();
  if (const std::string bytes = link_->take_output(); !bytes.empty())
    browser::call("serial:write", {}, bytes);
  // A little late, since a timer may round down.
  const std::optional<pads::Milliseconds> wait = link_->time_to_next_send();
  timer_ =
      wait ? browser::after(static_cast<double>(*wait + 20), [this] { pump(); }) : browser::Subscription();
  for (const pads::PadEvent event : link_->take_events()) on_pad_(event);
}

}  // namespace palestra::page::pads_ui
