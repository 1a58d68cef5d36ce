#include "bridge/serial/board.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::bridge {
namespace {

using namespace std::chrono_literals;

/// Bytes end the wait at once; this only paces the link's timers and a change of port.
constexpr auto listening_pause = 100ms;
/// With the board's boot time, a replug takes under 3 seconds.
constexpr auto searching_pause = 400ms;

}  // namespace

Board::Board(BoardOptions options, Listener listener)
    : options_(std::move(options)),
      listener_(std::move(listener)),
      finder_(options_.choice, true),
      status_{.choice = options_.choice},
      thread_([this] { run(); }) {}

Board::~Board() {
  {
    const Lock lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void Board::show(pads::Lights lights) {
  const Lock lock(mutex_);
  lights_ = lights;
  link_.show(lights);
  flush();
}

void Board::choose(const std::string& choice) {
  const Lock lock(mutex_);
  const bool listed = std::any_of(status_.ports.begin(), status_.ports.end(),
                                  [&](const Port& port) { return port.path == choice; });
  if (!listed && choice != options_.choice && choice != pads::protocol::automatic_port &&
      choice != pads::protocol::no_port) {
    throw InputError(fmt::format(
        "\"{}\" is not a listed port. Start the bridge with --serial to use another.", printable(choice)));
  }
  new_choice_ = choice;
  wake_.notify_one();
}

void Board::refresh_ports() {
  const Lock lock(mutex_);
  wants_ports_ = true;
  wake_.notify_one();
}

void Board::run() {
  const auto has_orders = [this] { return stopping_ || new_choice_ || wants_ports_; };
  Lock lock(mutex_);
  while (!stopping_) {
    if (new_choice_) take_choice();
    const bool is_off = status_.choice == pads::protocol::no_port;
    if (wants_ports_ || (!line_ && !is_off)) update_ports(lock);
    if (!line_) look_for_board(lock);
    publish();
    if (line_) listen(lock);
    publish();

    if (is_off) {
      wake_.wait(lock, has_orders);
    } else if (!line_) {
      wake_.wait_for(lock, searching_pause, has_orders);
    }
  }
  disconnect();
}

void Board::take_choice() {
  const std::string choice = *std::exchange(new_choice_, std::nullopt);
  if (line_ && choice == status_.choice) return;
  disconnect();
  status_.choice = choice;
  finder_ = BoardFinder(choice, choice == options_.choice);
  was_connected_ = false;
  wants_ports_ = true;
}

void Board::update_ports(Lock& lock) {
  wants_ports_ = false;
  lock.unlock();
  std::vector<Port> ports = list_ports();
  lock.lock();
  // The path given to --serial may be one that the system does not list, and must remain a choice.
  const std::string& given = options_.choice;
  if (given != status_.choice && given != pads::protocol::automatic_port &&
      given != pads::protocol::no_port &&
      std::none_of(ports.begin(), ports.end(), [&](const Port& port) { return port.path == given; })) {
    ports.push_back({.path = given});
  }
  status_.ports = std::move(ports);
}

void Board::look_for_board(Lock& lock) {
  BoardFinder::Finding finding = finder_.find(status_.ports);
  std::unique_ptr<SerialLine> line;
  std::string detail;
  lock.unlock();
  try {
    if (finding.state == BoardState::starting) line = open_line(finding.path, options_.baud);
  } catch (const OpenError& error) {
    finding.state = error.state;
    if (error.state != BoardState::searching) detail = error.what();
  }
  lock.lock();

  const bool has_gone = was_connected_ && finding.state == BoardState::searching;
  status_.state = has_gone ? BoardState::unplugged : finding.state;
  if (!has_gone) status_.path = finding.path;
  status_.detail = detail;
  if (!line) return;
  finder_.remember(finding.path, status_.ports);
  was_connected_ = true;
  line_ = std::move(line);
  line_is_fast_ = false;
  link_ = pads::BoardLink(lights_, options_.speed);
  link_time_ = Clock::now();
}

void Board::listen(Lock& lock) {
  lock.unlock();
  line_->wait(listening_pause);
  lock.lock();

  const std::optional<std::string> bytes = line_->read();
  if (!bytes) {
    disconnect();
    status_.state = BoardState::unplugged;
    return;
  }
  const auto elapsed = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - link_time_);
  link_time_ += elapsed;
  link_.receive(*bytes);
  link_.advance(elapsed.count());
  flush();
  for (const pads::PadEvent event : link_.take_events()) listener_.pad(event);
  status_.state = link_.is_listening() ? BoardState::ready : BoardState::starting;
  status_.reports_presses = link_.has_spoken();
}

void Board::disconnect() {
  if (!line_) return;
  link_.show(pads::Lights::breathe);
  flush();
  link_.release_all();
  for (const pads::PadEvent event : link_.take_events()) listener_.pad(event);
  line_.reset();
  status_.reports_presses = false;
}

void Board::flush() {
  const std::string bytes = link_.take_output();
  if (!line_) return;
  if (std::exchange(line_is_fast_, link_.is_fast()) != link_.is_fast()) {
    line_->set_baud(line_is_fast_ ? pads::BoardLink::fast_baud : options_.baud);
  }
  if (!bytes.empty()) line_->write(bytes);
}

void Board::publish() {
  if (published_ == status_) return;
  published_ = status_;
  listener_.status(status_);
}

}  // namespace palestra::bridge
