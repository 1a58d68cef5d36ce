#include "wasm/darwin/frame.hpp"

#include <algorithm>
#include <cstring>
#include <type_traits>

namespace palestra::page::darwin_page {
namespace {

struct Packer {
  std::string bytes;
  void copy(void* data, std::size_t size) { bytes.append(static_cast<const char*>(data), size); }
};

struct Unpacker {
  std::string_view bytes;
  void copy(void* data, std::size_t size) { bytes.remove_prefix(bytes.copy(static_cast<char*>(data), size)); }
};

// Each `carry` serves both directions, so the two cannot drift apart.
template <typename Carrier, typename Value>
void carry(Carrier& carrier, Value& value) {
  static_assert(std::is_trivially_copyable_v<Value>);
  carrier.copy(&value, sizeof value);
}

template <typename Carrier, typename Item>
void carry_size(Carrier& carrier, std::vector<Item>& items) {
  std::size_t size = items.size();
  carry(carrier, size);
  items.resize(size);
}

template <typename Carrier, typename Item>
void carry(Carrier& carrier, std::vector<Item>& items) {
  static_assert(std::is_trivially_copyable_v<Item>);
  carry_size(carrier, items);
  if (!items.empty()) carrier.copy(items.data(), items.size() * sizeof(Item));
}

template <typename Carrier>
void carry_frame(Carrier& carrier, Frame& frame) {
  const auto all = [&](auto&... values) { (carry(carrier, values), ...); };
  Picture& picture = frame.picture;
  all(frame.status, picture.size, picture.light_left, picture.light_right, picture.sprites, frame.totals,
      frame.samples, frame.rounds, frame.bot, frame.fired);
  for (std::vector<darwin::SpeciesLedger>* const ledgers : {&frame.ledger, &frame.whole_ledger}) {
    carry_size(carrier, *ledgers);
    for (darwin::SpeciesLedger& ledger : *ledgers) {
      all(ledger.account, ledger.genes, ledger.deaths, ledger.energy_lost_to_kin, ledger.body_lost_to_kin,
          ledger.killed_by_kin, ledger.harm_from_rivals);
    }
  }
}

}  // namespace

int Frame::wins(int species) const {
  const auto ended = std::span(rounds).first(
      std::min<std::size_t>(rounds.size(), status.round + (status.round_over ? 1 : 0)));
  return std::count_if(ended.begin(), ended.end(),
                       [&](const RoundSummary& round) { return round.winner == species; });
}

std::string pack(Frame frame) {
  Packer packer;
  carry_frame(packer, frame);
  return std::move(packer.bytes);
}

std::string pack(MatchControls controls) {
  Packer packer;
  carry(packer, controls);
  return std::move(packer.bytes);
}

Frame unpack_frame(std::string_view bytes) {
  Unpacker unpacker{bytes};
  Frame frame;
  carry_frame(unpacker, frame);
  return frame;
}

MatchControls unpack_controls(std::string_view bytes) {
  Unpacker unpacker{bytes};
  MatchControls controls;
  carry(unpacker, controls);
  return controls;
}

}  // namespace palestra::page::darwin_page
